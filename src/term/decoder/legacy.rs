//! Arrows, function keys and the keypad, as the VT220, xterm and rxvt send them.

use super::character::Modifiers;
use super::lexer::Params;
use crate::input::{Key, KeyEvent, KeyPhase};

/// The key of `ESC [ params last`. Modifiers make no difference to these.
pub fn csi(params: Params, last: u8) -> Option<Key> {
    match last {
        b'~' | b'$' | b'^' | b'@' => numbered(params.get(0)?),
        // Any other first field makes it a reply.
        _ if params.0.is_empty() || params.get(0) == Some(1) => lettered(last),
        _ => None,
    }
}

/// The press of `ESC O last`. The application keypad sends its character plus 64.
pub fn ss3(last: u8, modifiers: Modifiers) -> Option<KeyEvent> {
    match last {
        b'I' | b'M' | b'j'..=b'y' => modifiers.press(char::from(last - 64)),
        b'X' => modifiers.press('='),
        _ => Some(KeyEvent::new(lettered(last)?, KeyPhase::Press)),
    }
}

/// rxvt's arrows with Shift or Ctrl are in lower case.
fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' | b'a' => Key::Up,
        b'B' | b'b' => Key::Down,
        b'C' | b'c' => Key::Right,
        b'D' | b'd' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::BackTab,
        b'P'..=b'S' => Key::F(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered(number: u8) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::F(number - 10),
        17..=21 => Key::F(number - 11),
        23 | 24 => Key::F(number - 12),
        _ => return None,
    })
}
