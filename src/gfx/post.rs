//! Post effects. They move colours along their ramps, so the picture stays in the palette.

use glam::Vec2;

use super::pixel::Pixel;
use super::{Canvas, Paint};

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
