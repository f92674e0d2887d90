//! Draws the keypad.

use crate::games::defuse::controls::{Controls, GridPlace, Keypad, KeypadKey};
use crate::games::defuse::rules::{Bomb, Evidence};
use crate::gfx::Paint;
use crate::ui::{Surface, bold, row};

pub fn draw(
    surface: &mut Surface,
    keypad: &Keypad,
    bomb: &Bomb,
    known: &Evidence,
    controls: &Controls,
) {
    let place = bomb.caret_place();
    for key in GridPlace::all().map(GridPlace::key) {
        let (mut label, area) = (key.label(), keypad.area_of(key));
        let (face, ink) = match key {
            KeypadKey::Digit(digit) if !bomb.may_hold(digit) => {
                label = "·".to_owned();
                (Paint::Night, Paint::Slate)
            }
            KeypadKey::Digit(digit) if bomb.is_ruled_out(digit) => {
                label = format!("×{label}×");
                (Paint::Night, Paint::Rose)
            }
            KeypadKey::Digit(digit) if bomb.notes(place).any(|noted| noted == digit) => {
                label = format!("-{label}-");
                (Paint::Dusk, Paint::Rose)
            }
            KeypadKey::Digit(_) if controls.waiting.is_some_and(|key| key != KeypadKey::Tool) => {
                (Paint::Wine, Paint::White)
            }
            KeypadKey::Digit(digit) if !known.allows(place, digit) => (Paint::Night, Paint::Steel),
            _ if controls.waiting == Some(key) => (Paint::Red, Paint::Ink),
            KeypadKey::Tool => match bomb.tool_in_hand() {
                Some(tool) => {
                    label.clone_from(&tool.info().name);
                    (Paint::Blue, Paint::White)
                }
                None => (Paint::Night, Paint::Slate),
            },
            KeypadKey::View => (Paint::Night, Paint::Mist),
            KeypadKey::Digit(_) => (Paint::Slate, Paint::White),
            KeypadKey::Erase | KeypadKey::Clear => (Paint::Wine, Paint::Peach),
            KeypadKey::Mark | KeypadKey::Note | KeypadKey::Pin => (Paint::Dusk, Paint::Mist),
            KeypadKey::Enter => (Paint::Pine, Paint::Sprout),
        };
        let (face, ink) = match Some(key) {
            key if key == controls.pressed => (Paint::White, Paint::Ink),
            key if key == controls.focus.map(GridPlace::key) => (Paint::Gold, Paint::Ink),
            _ => (face, ink),
        };
        surface.fill(area, face);
        surface.centred_text(row(area, area.height / 2), bold(label, ink));
    }
}
