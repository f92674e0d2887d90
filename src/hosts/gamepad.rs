//! Gamepads, through gilrs. All that are plugged in act as one.

use gilrs::{Axis, Button, EventType, GilrsBuilder};
use glam::Vec2;

use crate::input::{InputEvent, Key, KeyEvent, KeyPhase, PadButton, Stick};

/// gilrs calls a bumper a trigger, and a trigger a second trigger.
const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::Lb),
    (Button::RightTrigger, PadButton::Rb),
    (Button::LeftTrigger2, PadButton::Lt),
    (Button::RightTrigger2, PadButton::Rt),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
];
/// A stick's position is rounded to this, so that a resting thumb sends no stream of events.
const STICK_STEP: f32 = 1.0 / 64.0;

/// Hands every event of any gamepad to `deliver`, until that returns false. It blocks, so give it
/// a thread. Where gamepads can't be read it returns at once, and the arcade does without.
pub fn listen(mut deliver: impl FnMut(InputEvent) -> bool) {
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let mut sticks = Sticks::default();
    loop {
        let events = match gilrs.next_event_blocking(None).map(|event| event.event) {
            Some(EventType::ButtonPressed(button, _)) => {
                Vec::from_iter(stroke(button, KeyPhase::Press))
            }
            Some(EventType::ButtonReleased(button, _)) => {
                Vec::from_iter(stroke(button, KeyPhase::Release))
            }
            Some(EventType::AxisChanged(axis, value, _)) => {
                Vec::from_iter(sticks.lean(axis, value))
            }
            Some(EventType::Disconnected) => sticks.unplug(),
            _ => Vec::new(),
        };
        if !events.into_iter().all(&mut deliver) {
            return;
        }
    }
}

fn stroke(button: Button, phase: KeyPhase) -> Option<InputEvent> {
    let &(_, button) = BUTTONS.iter().find(|(known, _)| *known == button)?;
    Some(InputEvent::Key(KeyEvent::new(Key::Pad(button), phase)))
}

/// gilrs reports one axis at a time.
#[derive(Default)]
struct Sticks([Vec2; 2]);

impl Sticks {
    fn lean(&mut self, axis: Axis, value: f32) -> Option<InputEvent> {
        let (stick, component) = match axis {
            Axis::LeftStickX => (Stick::Left, 0),
            Axis::LeftStickY => (Stick::Left, 1),
            Axis::RightStickX => (Stick::Right, 0),
            Axis::RightStickY => (Stick::Right, 1),
            _ => return None,
        };
        let (lean, value) =
            (&mut self.0[stick as usize], (value / STICK_STEP).round() * STICK_STEP);
        let has_moved = std::mem::replace(&mut lean[component], value) != value;
        has_moved.then_some(InputEvent::Stick(stick, *lean))
    }

    /// Lets go of everything, lest a pulled cable leave the player running.
    fn unplug(&mut self) -> Vec<InputEvent> {
        *self = Self::default();
        let releases = BUTTONS.iter().filter_map(|&(button, _)| stroke(button, KeyPhase::Release));
        let rests = [Stick::Left, Stick::Right].map(|stick| InputEvent::Stick(stick, Vec2::ZERO));
        releases.chain(rests).collect()
    }
}

#[cfg(test)]
#[path = "../../tests/unit/hosts/gamepad.rs"]
mod tests;
