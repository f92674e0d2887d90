//! The actions that games offer, and the keys that a player has bound to them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Device, Key};

/// One action of a game. Games keep these as constants, which help and rebinding list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// `game.action`. Rebindings are saved under it, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
    /// The keyboard's first, then the pad's.
    pub default_keys: &'static [Key],
}

impl Control {
    pub const fn new(id: &'static str, label: &'static str, default_keys: &'static [Key]) -> Self {
        Self { id, label, default_keys }
    }

    fn saved_as(self, device: Device) -> Cow<'static, str> {
        match device {
            Device::Keyboard => self.id.into(),
            Device::Pad => format!("{}.pad", self.id).into(),
        }
    }
}

/// The controls whose keys differ from their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<String, Vec<Key>>);

impl Bindings {
    pub fn keys(&self, control: Control, device: Device) -> impl Iterator<Item = Key> {
        let chosen = self.0.get(&*control.saved_as(device));
        let keys = chosen.map_or(control.default_keys, Vec::as_slice);
        keys.iter().copied().filter(move |key| key.device() == device)
    }

    pub fn binds(&self, control: Control, key: Key) -> bool {
        self.keys(control, key.device()).any(|bound| bound == key)
    }

    /// The control's first key, for a line of hints. Empty if the device has none for it.
    pub fn label(&self, control: Control, device: Device) -> String {
        self.keys(control, device).next().map_or_else(String::new, Key::label)
    }

    /// All of the control's keys, for help.
    pub fn labels(&self, control: Control, device: Device) -> String {
        self.keys(control, device).map(Key::label).collect::<Vec<_>>().join(" / ")
    }

    /// Makes `key` the only one of its device for `control`. One of `siblings` that had it loses
    /// it, and takes over the keys of `control` if it would be left with none.
    pub fn bind(&mut self, control: Control, key: Key, siblings: &[Control]) {
        let device = key.device();
        let others = |bindings: &Self, control| -> Vec<_> {
            bindings.keys(control, device).filter(|&other| other != key).collect()
        };
        let freed = others(self, control);
        for &sibling in siblings {
            let kept = others(self, sibling);
            let keys = if kept.is_empty() { freed.clone() } else { kept };
            // With nothing to swap, two controls share the key.
            if sibling != control && self.binds(sibling, key) && !keys.is_empty() {
                self.0.insert(sibling.saved_as(device).into_owned(), keys);
            }
        }
        self.0.insert(control.saved_as(device).into_owned(), vec![key]);
    }

    /// Gives a control that has no key its defaults again, and returns the ids of all such.
    pub fn reset_empty(&mut self) -> Vec<String> {
        self.0.extract_if(.., |_, keys| keys.is_empty()).map(|(id, _)| id).collect()
    }

    pub fn reset(&mut self, controls: &[Control]) {
        self.0.retain(|id, _| {
            controls.iter().all(|control| control.id != id.trim_end_matches(".pad"))
        });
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
            [JUMP, FIRE].map(|control| bindings.labels(control, Device::Keyboard)),
            ["E", "Space"]
        );
        bindings.reset(&[JUMP, FIRE]);
        assert_eq!(bindings, Bindings::default());
    }
}
