//! The laptop's keypad and buttons, for the mouse, the arrows and a gamepad.

use ratatui::layout::Rect;

use crate::games::defuse::rules::Digit;
use crate::input::CellPos;
use crate::ui::{Nav, Turn};

const COLUMNS: usize = 6;
/// One letter a place; a button that spans two has both.
const LAYOUT: [&str; 4] = ["12345<", "67890C", "MMNNPP", "TTVVEE"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadKey {
    Digit(Digit),
    Erase,
    Clear,
    Mark,
    Note,
    Pin,
    Tool,
    View,
    Enter,
}

impl KeypadKey {
    pub fn label(self) -> String {
        match self {
            Self::Digit(digit) => return char::from(digit).to_string(),
            Self::Erase => "←",
            Self::Clear => "Clr",
            Self::Mark => "Mark",
            Self::Note => "Note",
            Self::Pin => "Pin",
            Self::Tool => "Tool",
            Self::View => "View",
            Self::Enter => "Enter",
        }
        .to_owned()
    }
}

/// A place in the keypad's grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridPlace {
    column: usize,
    row: usize,
}

impl GridPlace {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LAYOUT.len()).flat_map(|row| (0..COLUMNS).map(move |column| Self { column, row }))
    }

    pub fn key(self) -> KeypadKey {
        match char::from(LAYOUT[self.row].as_bytes()[self.column]) {
            '<' => KeypadKey::Erase,
            'C' => KeypadKey::Clear,
            'M' => KeypadKey::Mark,
            'N' => KeypadKey::Note,
            'P' => KeypadKey::Pin,
            'T' => KeypadKey::Tool,
            'V' => KeypadKey::View,
            letter => Digit::try_from(letter).map_or(KeypadKey::Enter, KeypadKey::Digit),
        }
    }

    /// The next different key in a direction, round the edges.
    pub fn moved(self, nav: Nav) -> Self {
        let turn = if matches!(nav, Nav::Left | Nav::Up) { Turn::Back } else { Turn::Forward };
        let next = match nav {
            Nav::Left | Nav::Right => Self { column: turn.index(self.column, COLUMNS), ..self },
            _ => Self { row: turn.index(self.row, LAYOUT.len()), ..self },
        };
        if next.key() == self.key() { next.moved(nav) } else { next }
    }
}

pub struct Keypad {
    pub area: Rect,
    key_width: u16,
    /// Each row's top, and its height.
    rows: [(u16, u16); 4],
}

impl Keypad {
    /// In the bottom right of `screen`.
    pub fn new(screen: Rect, key_width: u16, rows: [(u16, u16); 4]) -> Self {
        let (width, height) = ((key_width + 1) * COLUMNS as u16 - 1, rows[3].0 + rows[3].1);
        let (x, y) = (screen.right().saturating_sub(width), screen.bottom().saturating_sub(height));
        Self { area: Rect::new(x, y, width, height), key_width, rows }
    }

    pub fn area_of(&self, key: KeypadKey) -> Rect {
        let places = GridPlace::all().filter(|place| place.key() == key).map(|place| {
            let x = self.area.x + (self.key_width + 1) * place.column as u16;
            let (top, height) = self.rows[place.row];
            Rect::new(x, self.area.y + top, self.key_width, height)
        });
        places.reduce(Rect::union).unwrap_or_default()
    }

    pub fn place_at(&self, at: CellPos) -> Option<GridPlace> {
        GridPlace::all().find(|place| at.is_in(self.area_of(place.key())))
    }
}
