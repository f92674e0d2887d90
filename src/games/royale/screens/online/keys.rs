//! The online screens' lines of keys. A click on one stands for its key.

use crate::input::{Key, PadButton};
use crate::ui::{Action, Actions};

pub type KeyHints = Actions<Key>;

pub fn hints(pairs: impl IntoIterator<Item = (Key, &'static str)>) -> KeyHints {
    Actions::new(pairs.into_iter().map(|(key, label)| {
        // No pad reaches a server.
        let action = Action::new(key, key, PadButton::South, label);
        match key {
            Key::Down => action.shown_as("↑↓"),
            Key::Right => action.shown_as("←→"),
            _ => action,
        }
    }))
}
