//! Terrain: land with a ragged cap of turf, and bare rock.

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::gfx::{Camera, Canvas, Layer, Paint, noise};
use crate::sim::siege::{Form, Ground, Shape};

/// A smaller rock is a bare wall or shelf.
const LEAST_FOR_TURF: Vec2 = Vec2::new(6.0, 3.0);
/// The depth from which there is no turf.
const BARE: i32 = 3;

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
    let brush = Brush { camera, soil, grain: camera.scale().round().max(1.0) as i32 };
    let rocks: Vec<_> = ground.iter().filter_map(|piece| Rock::of(piece, camera)).collect();
    for rock in &rocks {
        brush.rock(canvas, rock, &rocks);
    }
    for piece in ground {
        brush.land(canvas, piece, width);
    }
}

/// A rock's outline in pixels.
struct Rock {
    min: IVec2,
    max: IVec2,
    form: Form,
    has_turf: bool,
}

impl Rock {
    fn of(ground: &Ground, camera: Camera) -> Option<Self> {
        let Ground::Rock { at, size, shape } = *ground else { return None };
        let min = camera.snap(at + size.with_x(0.0));
        let max = camera.snap(at + size.with_y(0.0)).max(min + 1);
        Some(Self { min, max, form: shape, has_turf: size.cmpge(LEAST_FOR_TURF).all() })
    }

    fn contains(&self, pixel: IVec2) -> bool {
        let offset = pixel.as_vec2() + 0.5 - (self.min + self.max).as_vec2() / 2.0;
        let outline = Shape { form: self.form, size: (self.max - self.min).as_vec2() };
        outline.contains(offset.with_y(-offset.y))
    }
}

struct Brush {
    camera: Camera,
    soil: Soil,
    /// Pixels to a speck of texture.
    grain: i32,
}

impl Brush {
    fn land(&self, canvas: &mut Canvas, land: &Ground, width: f32) {
        for x in 0..canvas.size().x {
            let across = self.camera.unproject(Vec2::new(x as f32 + 0.5, 0.0)).x;
            let Some(height) = land.height_at(across, width) else { continue };
            let top = self.camera.snap(Vec2::new(across, height)).y;
            canvas.shade(IVec2::new(x, top), IVec2::new(x + 1, canvas.size().y), |pixel| {
                Some(self.soil.paint(self.spot(pixel), (pixel.y - top) / self.grain))
            });
        }
    }

    /// Rocks that touch are lit as one.
    fn rock(&self, canvas: &mut Canvas, rock: &Rock, all: &[Rock]) {
        let (body, shadow) = self.soil.earth;
        canvas.shade(rock.min, rock.max, |pixel| {
            let is_open =
                |step: IVec2| !all.iter().any(|rock| rock.contains(pixel + step * self.grain));
            rock.contains(pixel).then(|| {
                let depth = (0..BARE).find(|&depth| is_open(IVec2::NEG_Y * (depth + 1)));
                match depth {
                    Some(depth @ ..2) if rock.has_turf => self.soil.paint(self.spot(pixel), depth),
                    Some(0) => body.lighter(),
                    _ if is_open(IVec2::NEG_X) => body.lighter(),
                    _ if rock.has_turf
                        && (is_open(IVec2::X) || is_open(IVec2::Y))
                        && depth.is_none() =>
                    {
                        shadow
                    }
                    _ => self.soil.paint(self.spot(pixel), BARE),
                }
            })
        });
    }

    /// Fixed to the world, so that the texture scrolls with it.
    fn spot(&self, pixel: IVec2) -> IVec2 {
        (pixel - self.camera.snap(Vec2::ZERO)).div_euclid(IVec2::splat(self.grain))
    }
}

impl Soil {
    fn paint(self, spot: IVec2, depth: i32) -> Paint {
        let is_fleck =
            spot.y % 2 == 0 && noise((spot.x + spot.y).div_euclid(2), spot.y as u32) < 0.13;
        match depth {
            0 => self.turf.0,
            1 => self.turf.1,
            2 if noise(spot.x.div_euclid(3), 7) < 0.4 => self.turf.1,
            BARE.. if is_fleck => self.earth.1,
            _ => self.earth.0,
        }
    }
}
