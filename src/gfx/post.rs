//! Post effects. They move colours along their ramps, so the picture stays in the palette.

use glam::{IVec2, Vec2};

use super::pixel::Pixel;
use super::{Canvas, Layer, Paint};
use crate::term::ColorDepth;

impl Canvas {
    /// Two rings of light. Nothing with effects off.
    pub fn glow(&mut self, centre: Vec2, radius: f32) {
        if self.look().effects {
            let (min, max) =
                ((centre - radius).floor().as_ivec2(), (centre + radius).ceil().as_ivec2());
            self.recolor(min, max, |at, paint| {
                match (at.as_vec2() + 0.5).distance(centre) / radius {
                    ..0.6 => paint.lighter().lighter(),
                    ..1.0 => paint.lighter(),
                    _ => paint,
                }
            });
        }
    }

    /// Darkens the backdrop's corners. It is fixed to the screen, so it suits a still camera only.
    pub fn vignette(&mut self) {
        if self.look().effects && self.look().depth == ColorDepth::Truecolor {
            let half = self.size().as_vec2() / 2.0;
            self.visit(IVec2::ZERO, self.size(), |at, pixel| {
                if pixel.layer() == Layer::Backdrop
                    && ((at.as_vec2() + 0.5 - half) / half).length_squared() > 1.55
                {
                    *pixel = pixel.repainted(pixel.paint().darker());
                }
            });
        }
    }

    /// Lightens everything by `steps`. Nothing with effects off or reduced motion.
    pub fn flash(&mut self, steps: i32) {
        if self.look().allows_jolts() {
            self.fade(steps);
        }
    }

    /// Lightens everything by `steps`, or darkens it if they are negative; -6 is black.
    pub fn fade(&mut self, steps: i32) {
        if steps != 0 {
            let shades: [Paint; 64] =
                std::array::from_fn(|index| Paint::from_index(index as u8).shaded(steps));
            let shade = |pixel: &mut Pixel| {
                *pixel = pixel.repainted(shades[usize::from(pixel.paint_index())]);
            };
            self.pixels.iter_mut().for_each(shade);
            self.fine_dots.iter_mut().for_each(|dots| shade(&mut dots.pen));
        }
    }
}
