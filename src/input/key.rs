//! Keys, and their names in scripts, saves and help.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::PadButton;
use crate::data::resembling;

/// A key, whatever Shift, Caps Lock or the layout make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    /// A letter in lower case, or any other printable character as typed (`?`, not `/`).
    Char(char),
    /// Ctrl with a lower-case letter.
    Ctrl(char),
    Space,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    F(u8),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With its mouse.
    #[default]
    Keyboard,
    Pad,
}

/// Each named key with its name in scripts and its label on screen.
const NAMED: [(Key, &str, &str); 15] = [
    (Key::Space, "space", "Space"),
    (Key::Enter, "enter", "Enter"),
    (Key::Esc, "esc", "Esc"),
    (Key::Tab, "tab", "Tab"),
    (Key::BackTab, "shift-tab", "Shift-Tab"),
    (Key::Backspace, "backspace", "Backspace"),
    (Key::Delete, "delete", "Del"),
    (Key::Left, "left", "←"),
    (Key::Right, "right", "→"),
    (Key::Up, "up", "↑"),
    (Key::Down, "down", "↓"),
    (Key::Home, "home", "Home"),
    (Key::End, "end", "End"),
    (Key::PageUp, "pageup", "PgUp"),
    (Key::PageDown, "pagedown", "PgDn"),
];

/// Other programs' names for them, without `-`, `+` and `_`.
const ALIASES: [(&str, &str); 21] = [
    ("escape", "esc"),
    ("return", "enter"),
    ("ret", "enter"),
    ("cr", "enter"),
    ("spacebar", "space"),
    ("spc", "space"),
    ("shifttab", "shift-tab"),
    ("backtab", "shift-tab"),
    ("btab", "shift-tab"),
    ("bs", "backspace"),
    ("bksp", "backspace"),
    ("del", "delete"),
    ("pgup", "pageup"),
    ("pgdn", "pagedown"),
    ("pgdown", "pagedown"),
    ("prior", "pageup"),
    ("next", "pagedown"),
    ("arrowleft", "left"),
    ("arrowright", "right"),
    ("arrowup", "up"),
    ("arrowdown", "down"),
];

impl Key {
    /// The key that types `c`.
    pub fn typing(c: char) -> Self {
        if c == ' ' { Self::Space } else { Self::Char(c.to_lowercase().next().unwrap_or(c)) }
    }

    /// What the key types with no modifier.
    pub fn text(self) -> Option<char> {
        match self {
            Self::Char(c) => Some(c),
            Self::Space => Some(' '),
            _ => None,
        }
    }

    pub fn device(self) -> Device {
        if matches!(self, Self::Pad(_)) { Device::Pad } else { Device::Keyboard }
    }

    /// The name shown to players.
    pub fn label(self) -> String {
        match (self, self.names()) {
            (_, Some((_, label))) => label.to_owned(),
            (Self::Ctrl(c), _) => format!("Ctrl-{}", c.to_uppercase()),
            (Self::Pad(button), _) => button.label().to_owned(),
            _ => self.to_string().to_uppercase(),
        }
    }

    /// The key that players are shown as `label`.
    pub fn labelled(label: &str) -> Option<Self> {
        let named = NAMED.iter().find(|(.., known)| *known == label).map(|&(key, ..)| key);
        named.or_else(|| label.parse().ok().filter(|_| label.is_ascii()))
    }

    fn names(self) -> Option<(&'static str, &'static str)> {
        NAMED.iter().find(|(key, ..)| *key == self).map(|&(_, name, label)| (name, label))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "ctrl-{c}"),
            Self::F(number) => write!(f, "f{number}"),
            Self::Pad(button) => write!(f, "pad-{button}"),
            named => f.write_str(named.names().map_or("", |(name, _)| name)),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let only_char = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        let lower = usual_spelling(name);
        let named = NAMED.iter().find(|(_, known, _)| *known == lower).map(|&(key, ..)| key);
        let function = lower
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|n| (1..=35).contains(n));
        named
            .or(only_char(name).map(Self::typing))
            .or(lower.strip_prefix("ctrl-").and_then(only_char).map(Self::Ctrl))
            .or(function.map(Self::F))
            .or(lower.strip_prefix("pad-").and_then(|name| name.parse().ok()).map(Self::Pad))
            .ok_or_else(|| {
                let names = NAMED.map(|(_, name, _)| name);
                let known = names.into_iter().chain(ALIASES.map(|(alias, _)| alias));
                match resembling(name, known).map(usual_spelling) {
                    Some(guess) => format!("`{name}` is not a key; did you mean `{guess}`?"),
                    None => format!("`{name}` is not a key; use one character, f1 to f12, ctrl-c, or one of: {}", names.join(", ")),
                }
            })
    }
}

/// `Ctrl+C` as `ctrl-c`, and `Page_Up` as `pageup`.
fn usual_spelling(name: &str) -> String {
    let lower = name.to_lowercase();
    let held = ["ctrl-", "ctrl+", "control-", "control+", "c-", "^"];
    if let Some(rest) = held.into_iter().find_map(|held| lower.strip_prefix(held)) {
        return format!("ctrl-{rest}");
    }
    let bare = lower.replace(['-', '+', '_'], "");
    let names = NAMED.map(|(_, name, _)| (name, name)).into_iter().chain(ALIASES);
    names.into_iter().find(|(alias, _)| *alias == bare).map_or(lower, |(_, name)| name.to_owned())
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip_in_any_case() {
        let others = [Key::Char('f'), Key::Char('?'), Key::Char('ж'), Key::Ctrl('c'), Key::F(2)];
        for key in NAMED.map(|(key, ..)| key).into_iter().chain(others) {
            assert_eq!(key.to_string().parse(), Ok(key));
            assert_eq!(key.to_string().to_uppercase().parse(), Ok(key));
        }
        assert!("f0".parse::<Key>().is_err());
    }
}
