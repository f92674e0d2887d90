//! Points that float up from where they were earned. Those of one crash add up, to stay legible.

use glam::Vec2;

use crate::gfx::{Camera, Canvas, Paint};
use crate::time::Ticks;
use crate::ui::thousands;

const LIFE: Ticks = Ticks::seconds(1.4);
/// Points earned this near to a number that is showing join it.
const NEAR: Vec2 = Vec2::new(8.0, 5.0);
const RISE: f32 = 4.0;

/// The most that went into a number, which sets its look.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Emphasis {
    Damage,
    Block,
    Target,
    OneHit,
}

struct Number {
    at: Vec2,
    points: u32,
    emphasis: Emphasis,
    age: Ticks,
}

#[derive(Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn add(&mut self, at: Vec2, points: u32, emphasis: Emphasis) {
        // What falls into a pit is paid at the brink.
        let at = at.max(Vec2::new(0.0, 4.0));
        match self.0.iter_mut().find(|number| (number.at - at).abs().cmplt(NEAR).all()) {
            Some(number) => {
                number.points = number.points.saturating_add(points);
                number.emphasis = number.emphasis.max(emphasis);
                number.age = number.age.min(Ticks(LIFE.0 / 4));
            }
            None => self.0.push(Number { at, points, emphasis, age: Ticks::ZERO }),
        }
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|number| {
            number.age.count_up();
            number.age < LIFE
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        for Number { at, points, emphasis, age } in &self.0 {
            let at = camera.project(*at + Vec2::Y * (3.0 + RISE * age.share_of(LIFE).sqrt()));
            let row = 2.0 * canvas.viewport().detail() as f32;
            let at = at.with_y(at.y.max(row));
            let paint = match emphasis {
                Emphasis::Damage => Paint::Mist,
                Emphasis::Block => Paint::White,
                Emphasis::Target | Emphasis::OneHit => Paint::Gold,
            };
            canvas.label(at, format!("+{}", thousands(*points)), paint);
            if *emphasis == Emphasis::OneHit {
                canvas.label(at - Vec2::Y * row, "One hit!", Paint::Cream);
            }
        }
    }
}
