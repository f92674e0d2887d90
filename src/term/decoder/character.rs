//! What a character and its modifiers mean. Every protocol's keys that type come through here.

use crate::input::{Key, KeyEvent, KeyPhase};

/// Each layout's letters, and what is on the same keys of a US keyboard. Where layouts disagree on
/// a letter, the first has it.
const CYRILLIC: [(&str, &str); 6] = [
    // Russian
    ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),
    // Ukrainian and Belarusian
    ("іїєґў", "s]'\\o"),
    // Serbian
    ("љњђјћџ", "qw]j'x"),
    // Macedonian
    ("ѕѓќ", "y]'"),
    // Kazakh
    ("әңғүұқөһ", "245890-="),
    // Tajik
    ("ҳҷӣӯ", "osm="),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    /// Or Super, or Meta.
    pub alt: bool,
    pub ctrl: bool,
}

impl Modifiers {
    /// The press of the key that gives `c`. With Alt it is the desktop's or the terminal's affair.
    pub fn press(self, c: char) -> Option<KeyEvent> {
        self.press_at(c, key_under(c))
    }

    /// The same, where the terminal has said which key of a US keyboard it is.
    pub fn press_at(self, c: char, key: Key) -> Option<KeyEvent> {
        let key = match (c, key) {
            _ if self.alt => return None,
            ('\r' | '\n', _) => Key::Enter,
            ('\t', _) if self.shift => Key::BackTab,
            ('\t', _) => Key::Tab,
            ('\x1b', _) => Key::Esc,
            ('\x08' | '\x7f', _) => Key::Backspace,
            ('\x01'..='\x1a', _) => Key::Ctrl(char::from(b'a' - 1 + c as u8)),
            _ if c.is_control() => return None,
            (_, Key::Char(letter)) if self.ctrl => Key::Ctrl(letter),
            _ => return Some(KeyEvent { key, ..KeyEvent::typing(c) }),
        };
        Some(KeyEvent::new(key, KeyPhase::Press))
    }

    /// Windows shows AltGr as Ctrl and Alt together.
    pub fn without_alt_gr(self) -> Self {
        Self { alt: self.alt && !self.ctrl, ctrl: self.ctrl && !self.alt, ..self }
    }
}

/// The key that types `c`, so that WASD still moves under a Cyrillic layout.
fn key_under(c: char) -> Key {
    let key = Key::typing(c);
    let mut pairs = CYRILLIC.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    let latin = (!c.is_ascii()).then(|| pairs.find(|&(own, _)| key == Key::Char(own))).flatten();
    latin.map_or(key, |(_, latin)| Key::Char(latin))
}
