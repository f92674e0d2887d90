//! Windows Terminal's mode 9001: `ESC [ key ; scan code ; character ; down ; state ; count _`.

use super::character::Modifiers;
use super::held::KeyTransition;
use super::lexer::Params;
use crate::input::{Key, KeyEvent, KeyPhase};

const ALT: u32 = 0x01 | 0x02;
const CTRL: u32 = 0x04 | 0x08;
const SHIFT: u32 = 0x10;
const ALT_KEY: u8 = 0x12;

/// The text of a record that came from no key. The console wraps replies, pastes and the mouse so.
pub fn wrapped(params: Params) -> Option<String> {
    let text = character(params).filter(|_| is_down(params)).map(String::from);
    (params.get(0).unwrap_or(0) == 0).then(|| text.unwrap_or_default())
}

/// A character typed by its number, with Alt held. It comes on Alt's release.
pub fn composed(params: Params) -> Option<KeyEvent> {
    let is_alt_up = params.get(0) == Some(ALT_KEY) && !is_down(params);
    Modifiers::default().press(character(params).filter(|_| is_alt_up)?)
}

pub fn stroke(params: Params) -> Option<KeyTransition<u32>> {
    let code: u8 = params.get(0)?;
    let phase = if is_down(params) { KeyPhase::Press } else { KeyPhase::Release };
    let meaning = meaning(code, character(params), params.get(4).unwrap_or(0));
    Some(KeyTransition { code: code.into(), phase, meaning })
}

fn character(params: Params) -> Option<char> {
    params.get(2).and_then(char::from_u32).filter(|&c| c != '\0')
}

fn is_down(params: Params) -> bool {
    params.get(3) == Some(1)
}

fn meaning(code: u8, character: Option<char>, state: u32) -> Option<KeyEvent> {
    let held =
        Modifiers { shift: state & SHIFT != 0, alt: state & ALT != 0, ctrl: state & CTRL != 0 };
    let printable = character.filter(|c| !c.is_control());
    let key = match code {
        0x21 => Key::PageUp,
        0x22 => Key::PageDown,
        0x23 => Key::End,
        0x24 => Key::Home,
        0x25 => Key::Left,
        0x26 => Key::Up,
        0x27 => Key::Right,
        0x28 => Key::Down,
        0x2e => Key::Delete,
        ALT_KEY => return None,
        0x70..=0x87 => Key::F(code - 0x6f),
        _ if held.alt => return held.without_alt_gr().press(printable?),
        b'A'..=b'Z' => {
            let letter = char::from(code.to_ascii_lowercase());
            return held.press_at(printable.unwrap_or(letter), Key::Char(letter));
        }
        0x08 | 0x09 | 0x0d | 0x1b | 0x20 => return held.press(code.into()),
        _ => return held.press(character?),
    };
    Some(KeyEvent::new(key, KeyPhase::Press))
}
