//! Draws the keypad.

use crate::games::defuse::controls::{Controls, GridPlace, Keypad, KeypadKey};
use crate::games::defuse::rules::Bomb;
use crate::gfx::Paint;
use crate::ui::{Surface, bold, row};

pub fn draw(surface: &mut Surface, keypad: &Keypad, bomb: &Bomb, controls: &Controls) {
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
            KeypadKey::Digit(_) if controls.marking => (Paint::Wine, Paint::White),
            KeypadKey::Mark if controls.marking => (Paint::Red, Paint::Ink),
            KeypadKey::Digit(_) => (Paint::Slate, Paint::White),
            KeypadKey::Erase | KeypadKey::Clear => (Paint::Wine, Paint::Peach),
            KeypadKey::Mark | KeypadKey::View => (Paint::Dusk, Paint::Mist),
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
