//! A line of keys that answers for itself: each entry is a key, a pad's button and a thing to click.

use ratatui::layout::Rect;

use super::{Surface, clicked_hint};
use crate::input::{Device, InputEvent, Key, PadButton};

pub struct Action<T> {
    value: T,
    key: Key,
    button: PadButton,
    label: &'static str,
    shown_as: Option<&'static str>,
}

pub struct Actions<T>(Vec<Action<T>>);

impl<T> Action<T> {
    pub fn new(value: T, key: Key, button: PadButton, label: &'static str) -> Self {
        Self { value, key, button, label, shown_as: None }
    }

    pub fn back(value: T) -> Self {
        Self::new(value, Key::Esc, PadButton::East, "Back")
    }

    pub fn choose(value: T, label: &'static str) -> Self {
        Self::new(value, Key::Enter, PadButton::South, label)
    }

    /// For one that stands for a pair of keys, such as `↑↓`.
    pub fn shown_as(self, keys: &'static str) -> Self {
        Self { shown_as: Some(keys), ..self }
    }

    pub fn keys(&self, device: Device) -> String {
        let key = if device == Device::Pad { Key::Pad(self.button) } else { self.key };
        self.shown_as.map_or_else(|| key.label(), str::to_owned)
    }

    pub fn label(&self) -> &'static str {
        self.label
    }
}

impl<T: Copy> Action<T> {
    pub fn value(&self) -> T {
        self.value
    }

    pub fn is_pressed(&self, event: &InputEvent) -> bool {
        event.pressed_key() == Some(self.key) || event.presses_pad(self.button)
    }
}

impl<T: Copy> Actions<T> {
    pub fn new(actions: impl IntoIterator<Item = Action<T>>) -> Self {
        Self(actions.into_iter().collect())
    }

    pub fn and(mut self, more: impl IntoIterator<Item = Action<T>>) -> Self {
        self.0.extend(more);
        self
    }

    pub fn chosen(&self, screen: Rect, event: &InputEvent) -> Option<T> {
        let clicked = self.with_pairs(Device::Keyboard, |pairs| clicked_hint(pairs, screen, event));
        let pressed = self.0.iter().find(|action| action.is_pressed(event));
        clicked.and_then(|index| self.0.get(index)).or(pressed).map(Action::value)
    }

    pub fn draw(&self, surface: &mut Surface) {
        self.with_pairs(surface.device(), |pairs| surface.hints(pairs));
    }

    fn with_pairs<R>(&self, device: Device, then: impl FnOnce(&[(&str, &str)]) -> R) -> R {
        let keys: Vec<_> = self.0.iter().map(|action| action.keys(device)).collect();
        let labels = self.0.iter().map(Action::label);
        then(&keys.iter().map(String::as_str).zip(labels).collect::<Vec<_>>())
    }
}
