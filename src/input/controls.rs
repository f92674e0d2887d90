//! The actions that games offer, and the keys that a player has bound to them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

/// One action of a game. Games keep these as constants, which help and rebinding list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// `game.action`. Rebindings are saved under it, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub default_keys: &'static [Key],
}

impl Control {
    pub const fn new(id: &'static str, label: &'static str, default_keys: &'static [Key]) -> Self {
        Self { id, label, default_keys }
    }
}

/// The controls whose keys differ from their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<String, Vec<Key>>);

impl Bindings {
    pub fn keys(&self, control: Control) -> &[Key] {
        self.0.get(control.id).map_or(control.default_keys, Vec::as_slice)
    }

    /// The control's first key, for a line of hints.
    pub fn label(&self, control: Control) -> String {
        self.keys(control).first().map_or_else(String::new, |key| key.label())
    }

    /// All of the control's keys, for help.
    pub fn labels(&self, control: Control) -> String {
        self.keys(control).iter().map(|key| key.label()).collect::<Vec<_>>().join(" / ")
    }

    /// Makes `key` the only key of `control`. One of `siblings` that had it loses it,
    /// and takes over the keys of `control` if it would be left with none.
    pub fn bind(&mut self, control: Control, key: Key, siblings: &[Control]) {
        let without_key =
            |keys: &[Key]| keys.iter().copied().filter(|&other| other != key).collect::<Vec<_>>();
        let freed = without_key(self.keys(control));
        for &sibling in siblings {
            if sibling != control && self.keys(sibling).contains(&key) {
                let kept = without_key(self.keys(sibling));
                self.0.insert(
                    sibling.id.to_owned(),
                    if kept.is_empty() { freed.clone() } else { kept },
                );
            }
        }
        self.0.insert(control.id.to_owned(), vec![key]);
    }

    /// Gives a control that has no key its defaults again, and returns the ids of all such.
    pub fn reset_empty(&mut self) -> Vec<String> {
        self.0.extract_if(.., |_, keys| keys.is_empty()).map(|(id, _)| id).collect()
    }

    pub fn reset(&mut self, controls: &[Control]) {
        self.0.retain(|id, _| controls.iter().all(|control| control.id != id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JUMP: Control = Control::new("test.jump", "Jump", &[Key::Space]);
    const FIRE: Control = Control::new("test.fire", "Fire", &[Key::Char('e')]);

    #[test]
    fn taking_a_key_swaps_so_that_no_control_is_left_without() {
        let mut bindings = Bindings::default();
        bindings.bind(JUMP, Key::Char('e'), &[JUMP, FIRE]);
        assert_eq!(
            (bindings.keys(JUMP), bindings.keys(FIRE)),
            (&[Key::Char('e')][..], &[Key::Space][..])
        );
        bindings.reset(&[JUMP, FIRE]);
        assert_eq!(bindings, Bindings::default());
    }
}
