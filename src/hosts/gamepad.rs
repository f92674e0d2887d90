//! Gamepads, through gilrs. The d-pad and the left stick both give directions.

use gilrs::{Axis, Button, EventType, GilrsBuilder};

use crate::input::PadButton;

/// A stick counts as pushed beyond the first, and as let go within the second. The gap keeps a
/// trembling thumb from pressing twice.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.35;

/// Hands every press of any gamepad to `deliver`, until that returns false. It blocks, so give it
/// a thread. Where gamepads can't be read it returns at once, and the arcade does without.
pub fn listen(mut deliver: impl FnMut(PadButton) -> bool) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let mut stick = Stick::default();
    loop {
        let press = gilrs.next_event_blocking(None).and_then(|event| match event.event {
            EventType::ButtonPressed(button, _) => named(button),
            EventType::AxisChanged(axis, value, _) => stick.lean(axis, value),
            _ => None,
        });
        if press.is_some_and(|button| !deliver(button)) {
            return;
        }
    }
}

fn named(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        _ => return None,
    })
}

/// The direction that each axis of the left stick is held in.
#[derive(Default)]
struct Stick {
    across: Option<PadButton>,
    along: Option<PadButton>,
}

impl Stick {
    /// A press, if the stick has just been pushed a new way.
    fn lean(&mut self, axis: Axis, value: f32) -> Option<PadButton> {
        let (held, ways) = match axis {
            Axis::LeftStickX => (&mut self.across, [PadButton::Left, PadButton::Right]),
            Axis::LeftStickY => (&mut self.along, [PadButton::Down, PadButton::Up]),
            _ => return None,
        };
        if value.abs() < LET_GO {
            *held = None;
        }
        let way = ways[usize::from(value > 0.0)];
        (value.abs() > PUSHED && held.replace(way) != Some(way)).then_some(way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_presses_once_until_it_is_let_go() {
        let mut stick = Stick::default();
        let leans = [0.3, 0.7, 0.55, 0.9, 0.1, 0.8, -0.9].into_iter();
        let presses: Vec<_> = leans.filter_map(|x| stick.lean(Axis::LeftStickX, x)).collect();
        assert_eq!(presses, [PadButton::Right, PadButton::Right, PadButton::Left]);
    }
}
