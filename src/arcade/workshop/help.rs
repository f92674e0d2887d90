//! The workshop's page of keys.

use super::verb::VerbEntry;
use crate::gfx::Paint;
use crate::input::{Device, InputEvent};
use crate::ui::{Dialog, Nav, Surface};

const WIDTH: u16 = 68;
const GESTURES: [(&str, &str); 4] = [
    ("←↑↓→", "Move the cursor"),
    ("PgUp Home", "Pan; PgDn and End too"),
    ("Wheel", "Zoom"),
    ("Right click", "Erase; drag to pan"),
];

pub fn draw<'a>(surface: &mut Surface, verbs: impl Iterator<Item = &'a VerbEntry>) {
    let is_pad = surface.device() == Device::Pad;
    let gestures = GESTURES.iter().take(if is_pad { 1 } else { GESTURES.len() });
    let keys: Vec<_> = (gestures.map(|&(keys, about)| (keys.to_owned(), about)))
        .chain(verbs.map(|entry| (entry.key_label(is_pad), entry.about)))
        .filter(|(keys, _)| !keys.is_empty())
        .collect();
    let rows = keys.len().div_ceil(2) as u16;
    let dialog = Dialog::new("Help: Workshop", surface.area(), WIDTH, rows).accented(Paint::Violet);
    dialog.draw(surface);
    surface.key_list(dialog.inner(), 2, &keys);
    surface.hints(&[("Esc", "Back")]);
}

pub fn closes(event: &InputEvent) -> bool {
    Nav::skips(event) || Nav::asks_for_help(event) || Nav::of(event) == Some(Nav::Back)
}
