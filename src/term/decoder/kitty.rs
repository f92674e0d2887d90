//! The kitty keyboard protocol: `ESC [ code:shifted:base ; modifiers:phase ; text u`.

use super::held::Stroke;
use super::legacy;
use super::lexer::Params;
use crate::input::{Key, KeyEvent, Phase};

const SHIFT: u16 = 1;
const ALT: u16 = 2;
const CTRL: u16 = 4;
const SUPER: u16 = 8;
const CAPS_LOCK: u16 = 64;

/// Keys that type nothing have codes in Unicode's private use area.
const FUNCTIONAL: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';
const FIRST_KEYPAD_CHARACTER: u32 = 57399;
const KEYPAD_CHARACTERS: &str = "0123456789./*-+\r=,";
const FIRST_KEYPAD_MOTION: u32 = 57417;
const KEYPAD_MOTIONS: [Key; 8] =
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Home, Key::End];

/// The phase, which arrows and function keys carry in the same place.
pub fn phase(params: Params) -> Phase {
    match params.part(1, 1) {
        Some(2) => Phase::Repeat,
        Some(3) => Phase::Release,
        _ => Phase::Press,
    }
}

pub fn stroke(params: Params) -> Option<Stroke> {
    let code = params.get(0)?;
    Some(Stroke { code, phase: phase(params), meaning: meaning(code, params) })
}

fn meaning(code: u32, params: Params) -> Option<KeyEvent> {
    let modifiers = params.get::<u16>(1).unwrap_or(1).saturating_sub(1);
    let has = |modifier: u16| modifiers & modifier != 0;
    let character = |field, part| params.part(field, part).and_then(char::from_u32);
    let named = |key| Some(KeyEvent::new(key, Phase::Press));
    let own = char::from_u32(code)?;
    if has(ALT | SUPER) {
        return None;
    } else if FUNCTIONAL.contains(&own) {
        return keypad(code);
    } else if own == '\t' && has(SHIFT) {
        return named(Key::BackTab);
    } else if own.is_control() {
        return legacy::typed(own);
    }

    let text = character(2, 0).unwrap_or_else(|| match own.is_alphabetic() {
        true if has(SHIFT) != has(CAPS_LOCK) => own.to_uppercase().next().unwrap_or(own),
        false if has(SHIFT) => character(0, 1).unwrap_or(own),
        _ => own,
    });
    let mut event = legacy::typed(text)?;
    // A Latin layout keeps its own letters, which are the ones that the hints on screen name.
    if let Some(base) = character(0, 2).filter(|base| !text.is_ascii() && base.is_ascii_graphic()) {
        event.key = Key::typing(base);
    }
    match event.key {
        Key::Char(letter) if has(CTRL) => named(Key::Ctrl(letter)),
        _ => Some(event),
    }
}

fn keypad(code: u32) -> Option<KeyEvent> {
    let offset = |first: u32| code.checked_sub(first).map(|offset| offset as usize);
    match KEYPAD_CHARACTERS.chars().nth(offset(FIRST_KEYPAD_CHARACTER)?) {
        Some(c) => legacy::typed(c),
        None => {
            Some(KeyEvent::new(*KEYPAD_MOTIONS.get(offset(FIRST_KEYPAD_MOTION)?)?, Phase::Press))
        }
    }
}
