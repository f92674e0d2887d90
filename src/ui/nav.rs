//! Moving about menus, whichever device does it.

use crate::input::{InputEvent, Key, MouseAction, MouseEvent, PadButton, Wheel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
}

impl Nav {
    /// Arrows repeat; Enter and Esc don't, so that holding one can't rush through screens.
    pub fn of(event: &InputEvent) -> Option<Self> {
        match (event, event.struck_key(), event.pressed_key()) {
            (_, Some(Key::Up | Key::Pad(PadButton::Up)), _) => Some(Self::Up),
            (_, Some(Key::Down | Key::Pad(PadButton::Down)), _) => Some(Self::Down),
            (_, Some(Key::Left | Key::Pad(PadButton::Left)), _) => Some(Self::Left),
            (_, Some(Key::Right | Key::Pad(PadButton::Right)), _) => Some(Self::Right),
            (_, _, Some(Key::Enter | Key::Pad(PadButton::South))) => Some(Self::Choose),
            (_, _, Some(Key::Esc | Key::Pad(PadButton::East))) => Some(Self::Back),
            (InputEvent::Mouse(MouseEvent { action: MouseAction::Wheel(wheel), .. }), ..) => {
                Some(if *wheel == Wheel::Up { Self::Up } else { Self::Down })
            }
            _ => None,
        }
    }

    pub fn asks_for_help(event: &InputEvent) -> bool {
        matches!(event.pressed_key(), Some(Key::Char('?') | Key::Pad(PadButton::Select)))
    }

    /// Enter, Space, a click or the pad's south button: "go on".
    pub fn skips(event: &InputEvent) -> bool {
        Self::of(event) == Some(Self::Choose)
            || event.pressed_key() == Some(Key::Space)
            || event.click().is_some()
    }
}

/// A step through a ring of choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Back,
    Forward,
}

impl Turn {
    pub fn index(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        (index % count + if self == Self::Forward { 1 } else { count - 1 }) % count
    }

    /// The neighbour of `current` among `choices`.
    pub fn among<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices
            .iter()
            .position(|&choice| choice == current)
            .map_or(0, |at| self.index(at, choices.len()));
        choices.get(index).copied().unwrap_or(current)
    }
}
