//! Windows Terminal's mode 9001: `ESC [ key ; scan code ; character ; down ; state ; count _`.

use super::held::Stroke;
use super::legacy;
use super::lexer::Params;
use crate::input::{Key, KeyEvent, Phase};

const ALT: u32 = 0x01 | 0x02;
const CTRL: u32 = 0x04 | 0x08;
const SHIFT: u32 = 0x10;

pub enum Record {
    Key(Stroke),
    /// A character that came from no key. The console wraps replies, pastes and the mouse so.
    Wrapped(char),
}

pub fn record(params: Params) -> Option<Record> {
    let [code, _, character, down, state] =
        [0, 1, 2, 3, 4].map(|field| params.get(field).unwrap_or(0));
    let character = char::from_u32(character).filter(|&c| c != '\0');
    if code == 0 {
        return character.filter(|_| down == 1).map(Record::Wrapped);
    }
    let phase = if down == 1 { Phase::Press } else { Phase::Release };
    let meaning = u8::try_from(code).ok().and_then(|code| meaning(code, character, state));
    Some(Record::Key(Stroke { code, phase, meaning }))
}

fn meaning(code: u8, character: Option<char>, state: u32) -> Option<KeyEvent> {
    let letter = code.is_ascii_uppercase().then(|| char::from(code.to_ascii_lowercase()));
    let key = match (code, state & CTRL != 0, state & ALT != 0) {
        // AltGr shows as both.
        (_, true, true) => return legacy::typed(character?),
        (_, false, true) => return None,
        (b'A'..=b'Z', true, _) => Key::Ctrl(letter?),
        (b'A'..=b'Z', ..) => {
            let text = character.filter(|c| !c.is_control()).or(letter);
            return Some(KeyEvent { text, ..KeyEvent::new(Key::Char(letter?), Phase::Press) });
        }
        (0x09, ..) if state & SHIFT != 0 => Key::BackTab,
        (0x08 | 0x09 | 0x0d | 0x1b | 0x20, ..) => return legacy::typed(code.into()),
        (0x21, ..) => Key::PageUp,
        (0x22, ..) => Key::PageDown,
        (0x23, ..) => Key::End,
        (0x24, ..) => Key::Home,
        (0x25, ..) => Key::Left,
        (0x26, ..) => Key::Up,
        (0x27, ..) => Key::Right,
        (0x28, ..) => Key::Down,
        (0x2e, ..) => Key::Delete,
        (0x70..=0x87, ..) => Key::F(code - 0x6f),
        _ => return legacy::typed(character?),
    };
    Some(KeyEvent::new(key, Phase::Press))
}
