//! Terrain: land with a ragged cap of turf, and bare rock.

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::gfx::{Camera, Canvas, Layer, Paint, noise};
use crate::sim::siege::{Ground, Shape};

/// The colours of a level's terrain.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soil {
    /// The surface, and the ragged band under it.
    pub turf: (Paint, Paint),
    /// What lies below, and the flecks in it.
    pub earth: (Paint, Paint),
}

pub fn draw_ground(canvas: &mut Canvas, camera: Camera, ground: &[Ground], width: f32, soil: Soil) {
    canvas.set_layer(Layer::Terrain);
    let grain = camera.scale().round().max(1.0) as i32;
    let origin = camera.snap(Vec2::ZERO);
    let paint = |pixel: IVec2, depth: i32| {
        soil.paint((pixel - origin).div_euclid(IVec2::splat(grain)), depth / grain)
    };
    for piece in ground {
        match *piece {
            Ground::Land(_) => {
                for x in 0..canvas.size().x {
                    let across = camera.unproject(Vec2::new(x as f32 + 0.5, 0.0)).x;
                    let Some(height) = piece.height_at(across, width) else { continue };
                    let top = camera.snap(Vec2::new(across, height)).y;
                    let below = IVec2::new(x + 1, canvas.size().y);
                    canvas.shade(IVec2::new(x, top), below, |pixel| {
                        Some(paint(pixel, pixel.y - top))
                    });
                }
            }
            Ground::Rock { at, size, shape } => {
                let min = camera.snap(at + size.with_x(0.0));
                let max = camera.snap(at + size.with_y(0.0)).max(min + 1);
                let outline = Shape { form: shape, size: (max - min).as_vec2() };
                let middle = (min + max).as_vec2() / 2.0;
                let inside = |pixel: IVec2| {
                    outline.contains((pixel.as_vec2() + 0.5 - middle) * Vec2::new(1.0, -1.0))
                };
                canvas.shade(min, max, |pixel| {
                    let depth =
                        (1..4 * grain).take_while(|up| inside(pixel - IVec2::Y * up)).count();
                    let is_shaded = depth > 0
                        && [IVec2::X, IVec2::Y].iter().any(|side| !inside(pixel + side * grain));
                    inside(pixel)
                        .then(|| if is_shaded { soil.earth.1 } else { paint(pixel, depth as i32) })
                });
            }
        }
    }
}

impl Soil {
    /// `spot` is fixed to the world, so that the texture scrolls with it.
    fn paint(self, spot: IVec2, depth: i32) -> Paint {
        let is_fleck =
            spot.y % 2 == 0 && noise((spot.x + spot.y).div_euclid(2), spot.y as u32) < 0.13;
        match depth {
            0 => self.turf.0,
            1 => self.turf.1,
            2 if noise(spot.x.div_euclid(3), 7) < 0.4 => self.turf.1,
            3.. if is_fleck => self.earth.1,
            _ => self.earth.0,
        }
    }
}
