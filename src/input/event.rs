//! One thing that a player did, as every host reports it.

use glam::Vec2;
use ratatui::layout::{Position, Rect, Size};
use strum::{Display, EnumString, VariantNames};

use super::{Key, KeyPhase, PadButton, Stick};

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Key(KeyEvent),
    Mouse(MouseEvent),
    /// Where a pad's stick leans now, with y up, out to 1. Its buttons are keys.
    Stick(Stick, Vec2),
    /// Text for a text field, never game keys.
    Paste(String),
    Focus(bool),
    Resize(Size),
}

impl InputEvent {
    /// The key that went down or repeated.
    pub fn struck_key(&self) -> Option<Key> {
        match self {
            Self::Key(KeyEvent { key, phase: KeyPhase::Press | KeyPhase::Repeat, .. }) => {
                Some(*key)
            }
            _ => None,
        }
    }

    /// The key that went down; repeats don't count.
    pub fn pressed_key(&self) -> Option<Key> {
        match self {
            Self::Key(KeyEvent { key, phase: KeyPhase::Press, .. }) => Some(*key),
            _ => None,
        }
    }

    pub fn presses_pad(&self, button: PadButton) -> bool {
        self.pressed_key() == Some(Key::Pad(button))
    }

    /// Where the left button went down.
    pub fn click(&self) -> Option<CellPos> {
        match self {
            Self::Mouse(MouseEvent { action: MouseAction::Down(Button::Left), at }) => Some(*at),
            _ => None,
        }
    }

    /// Whether the left button went down inside `area`.
    pub fn clicks(&self, area: Rect) -> bool {
        self.click().is_some_and(|at| at.is_in(area))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub key: Key,
    /// What the stroke types into a text field, in the player's own case and layout.
    pub text: Option<char>,
    pub phase: KeyPhase,
    /// It came in a form that can't tell when the key comes up. So did a release that the
    /// terminal made up along with the press.
    pub press_only: bool,
}

impl KeyEvent {
    pub fn new(key: Key, phase: KeyPhase) -> Self {
        Self { key, text: key.text(), phase, press_only: false }
    }

    /// The press that types `c`.
    pub fn typing(c: char) -> Self {
        Self { text: Some(c), ..Self::new(Key::typing(c), KeyPhase::Press) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MouseEvent {
    pub action: MouseAction,
    pub at: CellPos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    /// With or without a button held.
    Move,
    Down(Button),
    Up(Button),
    Wheel(Wheel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Wheel {
    Up,
    Down,
}

/// A point on the screen, or off it, in cells from 0. Whole numbers are the middles of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellPos {
    pub col: f32,
    pub row: f32,
}

impl CellPos {
    pub const fn new(col: f32, row: f32) -> Self {
        Self { col, row }
    }

    /// The middle of the cell that holds this point.
    pub fn whole(self) -> Self {
        Self::new((self.col + 0.5).floor(), (self.row + 0.5).floor())
    }

    /// The cell that holds this point, unless it is left of or above the screen.
    pub fn cell(self) -> Option<Position> {
        let Self { col, row } = self.whole();
        (col >= 0.0 && row >= 0.0).then(|| Position::new(col as u16, row as u16))
    }

    pub fn is_in(self, area: Rect) -> bool {
        self.cell().is_some_and(|cell| area.contains(cell))
    }
}
