//! Keys as every terminal has always sent them: presses only.

use crate::input::{Key, KeyEvent, Phase};

/// The Russian layout's letters, and the letters on the same keys of a US keyboard.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмить";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

/// The press that sent this character.
pub fn typed(c: char) -> Option<KeyEvent> {
    let key = match c {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '\x08' | '\x7f' => Key::Backspace,
        '\x01'..='\x1a' => Key::Ctrl(char::from(b'a' - 1 + c as u8)),
        _ if c.is_control() => return None,
        _ => return Some(KeyEvent { key: key_under(c), ..KeyEvent::typing(c) }),
    };
    Some(KeyEvent::new(key, Phase::Press))
}

/// The key that types `c`, so that WASD still moves under a Cyrillic layout.
fn key_under(c: char) -> Key {
    let key = Key::typing(c);
    let latin = CYRILLIC.chars().zip(LATIN.chars()).find(|&(own, _)| key == Key::Char(own));
    latin.map_or(key, |(_, latin)| Key::Char(latin))
}

/// The key of `ESC [ letter` and `ESC O letter`.
pub fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'M' => Key::Enter,
        b'Z' => Key::BackTab,
        b'P'..=b'S' => Key::F(letter - b'P' + 1),
        _ => return None,
    })
}

/// The key of `ESC [ number ~`.
pub fn numbered(number: u8) -> Option<Key> {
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
