//! The studio's logo, the title and a jingle.

use glam::{IVec2, Vec2};

use super::{Go, poster};
use crate::games::Sounds;
use crate::games::david::content::Region;
use crate::games::david::view::{BANNER, SHEET, whirl};
use crate::gfx::{Canvas, Layer, Paint, Stamp, dropping};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, Surface, above_hints, bold, bottom_row, hints};

const LENGTH: Ticks = Ticks::seconds(2.5);
const TITLE_DROP: Ticks = Ticks(24);

#[derive(Default)]
pub struct Title {
    age: Ticks,
}

impl Title {
    pub fn input(event: &InputEvent) -> Option<Go> {
        Nav::skips(event).then_some(Go::Map)
    }

    pub fn tick(&mut self, sounds: &mut Sounds) -> Option<Go> {
        if self.age.is_zero() {
            sounds.play("jingle");
        }
        self.age.count_up();
        (self.age >= LENGTH).then_some(Go::Map)
    }

    pub fn draw(&self, surface: &mut Surface) {
        surface.picture(poster(above_hints(surface.area())), |canvas| {
            draw_scene(canvas, self.age);
            let foot = IVec2::new(canvas.size().x - 24, canvas.size().y / 2 * 2 - 2);
            canvas.sprite(SHEET.get("logo"), foot, Stamp::FEET);
            canvas.label(foot.as_vec2() + Vec2::new(13.0, -5.0), "GLYPHCADE", Paint::White);
            canvas.label(foot.as_vec2() + Vec2::new(13.0, -3.0), "presents", Paint::Pink);
        });
        let keys = hints(&[("Enter", "Skip")], surface.area().width, surface.device());
        surface.bar(bottom_row(surface.area()), bold("Sling David", Paint::White), keys);
    }
}

fn draw_scene(canvas: &mut Canvas, age: Ticks) {
    let size = canvas.size();
    Region::Valley.scenery().draw_prospect(canvas, 12, age);
    canvas.set_layer(Layer::Actor);
    whirl::draw_whirling_david(canvas, IVec2::new(size.x * 2 / 5 + 2, size.y - 3), age);

    let row = dropping(-5, size.y / 6 + 1, age, TITLE_DROP);
    canvas.lettering("SLING DAVID", IVec2::new(size.x / 2, row), BANNER);
}
