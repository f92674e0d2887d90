//! How large sprites are drawn beside a level that scales smoothly.

use std::borrow::Cow;

use glam::Vec2;

use crate::gfx::{Camera, Canvas, Sprite, Stamp};

/// A sprite's size in halves. In an odd one every second row and column is a pixel thicker, which
/// keeps both eyes alike; any finer step would not.
#[derive(Clone, Copy, Debug)]
pub struct SpriteScale(i32);

impl SpriteScale {
    pub const LIFE_SIZE: Self = Self(2);

    pub fn of(camera: Camera) -> Self {
        Self(((camera.scale() * 2.0) as i32).max(2))
    }

    pub fn scale(self) -> f32 {
        self.0 as f32 / 2.0
    }

    /// Puts the stamp's anchor as near to `at` as pixels allow, for odd widths and even.
    pub fn draw(self, canvas: &mut Canvas, sprite: &Sprite, at: Vec2, stamp: Stamp) {
        let (sprite, scale) = match self.0 % 2 {
            0 => (Cow::Borrowed(sprite), self.0 / 2),
            _ => (Cow::Owned(self.stretched(sprite)), 1),
        };
        let odd_width = (sprite.size().x * scale % 2) as f32;
        let at = at + Vec2::new(0.5 - odd_width / 2.0, 0.5);
        canvas.sprite(&sprite, at.floor().as_ivec2(), stamp.scaled(scale));
    }

    fn stretched(self, sprite: &Sprite) -> Sprite {
        Sprite::from_fn(sprite.size() * self.0 / 2, |at| sprite.paint_at((at * 2 + 1) / self.0))
    }
}
