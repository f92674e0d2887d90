//! How large sprites are drawn in a picture that scales smoothly.

use glam::{IVec2, Vec2};

use super::{Canvas, Sprite, Stamp};

/// Pixels to one of a sprite's own. It goes in halves: at one and a half every second row and
/// column is a pixel thicker, which keeps both eyes alike, and any finer step would not.
#[derive(Clone, Copy, Debug)]
pub struct SpriteScale(f32);

impl SpriteScale {
    /// The largest that is no more than `scale`.
    pub fn within(scale: f32) -> Self {
        Self((scale * 2.0).floor().max(1.0) / 2.0)
    }

    /// For art that is drawn at twice the size.
    pub fn halved(self) -> Self {
        Self(self.0 / 2.0)
    }

    pub fn factor(self) -> f32 {
        self.0
    }

    pub fn size_of(self, sprite: &Sprite) -> IVec2 {
        (sprite.size().as_vec2() * self.0).as_ivec2().max(IVec2::ONE)
    }

    /// Puts the stamp's anchor as near to `at` as pixels allow, for odd widths and even.
    pub fn draw(self, canvas: &mut Canvas, sprite: &Sprite, at: Vec2, stamp: Stamp) {
        let odd_width = (self.size_of(sprite).x % 2) as f32;
        let at = at + Vec2::new(0.5 - odd_width / 2.0, 0.5);
        self.stamp(canvas, sprite, at.floor().as_ivec2(), stamp);
    }

    /// On a refined canvas, steps in an enlarged sprite's outlines become slopes.
    pub fn stamp(self, canvas: &mut Canvas, sprite: &Sprite, at: IVec2, stamp: Stamp) {
        let is_smoothed = canvas.viewport().detail() > 1 && self.0 >= 2.0;
        if self.0.fract() == 0.0 && !is_smoothed {
            return canvas.sprite(sprite, at, stamp.scaled(self.0 as i32));
        }
        let resized = Sprite::from_fn(self.size_of(sprite), |pixel| {
            let place = (pixel.as_vec2() + 0.5) / self.0;
            sprite.sample(place, is_smoothed)
        });
        canvas.sprite(&resized, at, stamp);
    }
}
