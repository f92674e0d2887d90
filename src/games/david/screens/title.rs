//! The studio's logo, the title and a jingle.

use glam::{IVec2, Vec2};

use super::{Go, figure_scale, poster};
use crate::games::Sounds;
use crate::games::david::content::Landscape;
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
        surface.picture(poster(above_hints(surface.area()), surface.look()), |canvas| {
            draw_picture(canvas, self.age);
        });
        let keys = hints(&[("Enter", "Skip")], surface.area().width, surface.device());
        surface.bar(bottom_row(surface.area()), bold("Sling David", Paint::White), keys);
    }
}

fn draw_picture(canvas: &mut Canvas, age: Ticks) {
    let detail = canvas.viewport().detail();
    let (size, scale) = (canvas.size() / detail, figure_scale(canvas));
    let at = |x, y| (IVec2::new(x, y) * detail).as_vec2();
    Landscape::Valley.scenery().draw_far_view_and_landmark(canvas, 12, age);
    canvas.set_layer(Layer::Actor);
    whirl::draw_whirling_david(canvas, at(size.x * 2 / 5 + 2, size.y - 3), scale, age);

    let row = dropping(-5, size.y / 6 + 1, age, TITLE_DROP);
    canvas.lettering("SLING DAVID", at(size.x / 2, row).as_ivec2(), BANNER.scaled(detail));
    let foot = size.y / 2 * 2 - 2;
    scale.draw(
        canvas,
        SHEET.get("logo"),
        at(size.x - 20, foot) - Vec2::X * 4.0 * scale.factor(),
        Stamp::FEET,
    );
    canvas.label(at(size.x - 11, foot - 5), "GLYPHCADE", Paint::White);
    canvas.label(at(size.x - 11, foot - 3), "presents", Paint::Pink);
}
