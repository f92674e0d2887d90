//! The way back to the workshop, from a level that it started.

use ratatui::layout::Rect;

use crate::input::{Device, InputEvent, Key};
use crate::ui::{PushButton, Surface};

const KEY: Key = Key::Char('p');

pub fn goes_back(event: &InputEvent, screen: Rect) -> bool {
    event.pressed_key() == Some(KEY) || button(screen).is_clicked(event)
}

/// A pad goes back by the pause menu.
pub fn draw_way_back(surface: &mut Surface) {
    if surface.device() == Device::Keyboard {
        button(surface.area()).draw(surface);
    }
}

fn button(screen: Rect) -> PushButton {
    PushButton::new(KEY.label(), "Workshop").at(screen.x, screen.bottom().saturating_sub(2))
}
