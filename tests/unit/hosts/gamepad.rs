//! From gilrs's words to the arcade's events.

use super::*;
use crate::input::{Control, Input, KeyMode};

#[test]
fn two_axes_make_one_stick_and_a_tremble_is_not_sent() {
    let mut sticks = Sticks::default();
    sticks.lean(Axis::RightStickX, 1.0);
    let both = InputEvent::Stick(Stick::Right, Vec2::new(1.0, -0.5));
    assert_eq!(sticks.lean(Axis::RightStickY, -0.5), Some(both));
    assert_eq!(sticks.lean(Axis::RightStickY, -0.503), None);
}

#[test]
fn a_pad_that_is_unplugged_lets_go() {
    const FIRE: Control = Control::new("test.fire", "Fire", &[Key::Pad(PadButton::Rt)]);
    let (mut sticks, mut input) = (Sticks::default(), Input::new(KeyMode::Auto));
    let mut play = |events: Vec<InputEvent>| {
        events.into_iter().for_each(|event| drop(input.read(event)));
        input.end_tick();
        (input.held(FIRE), input.aim().is_some())
    };
    let events =
        [stroke(Button::RightTrigger2, KeyPhase::Press), sticks.lean(Axis::RightStickX, 1.0)];
    assert_eq!(play(events.into_iter().flatten().collect()), (true, true));
    assert_eq!(play(sticks.unplug()), (false, false));
}
