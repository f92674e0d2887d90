//! The kitty keyboard protocol: `ESC [ code:shifted:base ; modifiers:phase ; text u`.

use super::character::Modifiers;
use super::held::KeyTransition;
use super::lexer::Params;
use crate::input::{Key, KeyEvent, KeyPhase};

const SHIFT: u16 = 1;
const CTRL: u16 = 4;
/// Alt, Super, Hyper and Meta.
const ALTS: u16 = 2 | 8 | 16 | 32;
const CAPS_LOCK: u16 = 64;

/// Keys that type nothing have codes in Unicode's private use area.
const FUNCTIONAL: std::ops::RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';
const FIRST_KEYPAD_KEY: u32 = 57399;
const KEYPAD_CHARACTERS: &str = "0123456789./*-+\r=,";
/// These follow the characters.
const KEYPAD_MOTIONS: [Key; 8] =
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Home, Key::End];
const KEYPAD_DELETE: u32 = 57426;

/// The phase, which arrows and function keys carry in the same place.
pub fn phase(params: Params) -> KeyPhase {
    match params.part(1, 1) {
        Some(2) => KeyPhase::Repeat,
        Some(3) => KeyPhase::Release,
        _ => KeyPhase::Press,
    }
}

/// `field` is one more than the sum of the modifiers' bits, as in xterm.
pub fn modifiers(field: Option<u16>) -> Modifiers {
    Modifiers { shift: has(field, SHIFT), alt: has(field, ALTS), ctrl: has(field, CTRL) }
}

fn has(field: Option<u16>, bits: u16) -> bool {
    field.unwrap_or(1).saturating_sub(1) & bits != 0
}

pub fn stroke(params: Params) -> Option<KeyTransition<u32>> {
    let code = params.get(0)?;
    Some(KeyTransition { code, phase: phase(params), meaning: meaning(code, params) })
}

/// What was typed, where the terminal says.
pub fn text(params: Params) -> impl Iterator<Item = char> {
    (0..).map_while(move |part| params.part(2, part).and_then(char::from_u32))
}

/// xterm's modifyOtherKeys, `ESC [ 27 ; modifiers ; code ~`, says the same in another order.
pub fn other_key(params: Params) -> Option<KeyEvent> {
    let (code, modifiers) = (params.get(2)?, params.get::<u16>(1)?);
    meaning(code, Params(&format!("{code};{modifiers}")))
}

fn meaning(code: u32, params: Params) -> Option<KeyEvent> {
    let modifiers = modifiers(params.get(1));
    let character = |part| params.part(0, part).and_then(char::from_u32);
    let own = char::from_u32(code)?;
    if FUNCTIONAL.contains(&own) {
        return keypad(code, text(params).next(), modifiers);
    }
    let capital = own.to_uppercase().to_string().parse().unwrap_or(own);
    let shifted = character(1).unwrap_or(capital);
    // Caps Lock works only where Shift gives the capital: not on ß, whose Shift gives `?`.
    let caps_lock = has(params.get(1), CAPS_LOCK) && shifted == capital;
    let text =
        text(params).next().unwrap_or(if modifiers.shift != caps_lock { shifted } else { own });
    // A Latin layout keeps its own letters, which are the ones that the hints on screen name.
    match character(2).filter(|base| !text.is_ascii() && base.is_ascii_graphic()) {
        Some(base) => modifiers.press_at(text, Key::typing(base)),
        None => modifiers.press(text),
    }
}

/// `text` is the layout's: the decimal point may be a comma.
fn keypad(code: u32, text: Option<char>, modifiers: Modifiers) -> Option<KeyEvent> {
    let index = code.checked_sub(FIRST_KEYPAD_KEY)? as usize;
    let key = match KEYPAD_CHARACTERS.chars().nth(index) {
        Some(c) => return modifiers.press(text.unwrap_or(c)),
        None if code == KEYPAD_DELETE => Key::Delete,
        None => *KEYPAD_MOTIONS.get(index - KEYPAD_CHARACTERS.len())?,
    };
    Some(KeyEvent::new(key, KeyPhase::Press))
}
