//! Terrain: land with a ragged cap of turf, and bare rock.

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::gfx::{Cached, Camera, Canvas, Layer, Paint, noise};
use crate::sim::siege::{Form, Ground, Shape};

/// A smaller rock is a bare wall or shelf.
const LEAST_FOR_TURF: Vec2 = Vec2::new(6.0, 3.0);
/// The depth from which there is no turf.
const BARE: i32 = 3;

/// The colours of a level's terrain.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soil {
    /// The surface, and the ragged band under it.
    pub turf: (Paint, Paint),
    /// What lies below, and the flecks in it.
    pub earth: (Paint, Paint),
}

/// Keeps the terrain's picture while the camera stands still.
#[derive(Default)]
pub struct GroundCache(Cached<(Camera, Vec<Ground>, f32, Soil)>);

impl GroundCache {
    /// As [`draw_ground`].
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        ground: &[Ground],
        width: f32,
        soil: Soil,
    ) {
        let alone = self.0.get((camera, ground.to_vec(), width, soil), || {
            let mut alone = Canvas::new(canvas.viewport(), canvas.look());
            draw_ground(&mut alone, camera, ground, width, soil);
            alone
        });
        canvas.set_layer(Layer::Terrain);
        canvas.overlay(&alone);
    }
}

pub fn draw_ground(canvas: &mut Canvas, camera: Camera, ground: &[Ground], width: f32, soil: Soil) {
    canvas.set_layer(Layer::Terrain);
    let mut painter = GroundPainter::new(camera, soil, canvas.size().x);
    let rocks: Vec<_> = ground.iter().filter_map(|piece| RockOutline::of(piece, camera)).collect();
    for rock in &rocks {
        painter.rock(canvas, rock, &rocks);
    }
    for piece in ground.iter().filter(|piece| matches!(piece, Ground::Land(_))) {
        painter.land(canvas, piece, width);
    }
}

/// In pixels.
struct RockOutline {
    min: IVec2,
    max: IVec2,
    form: Form,
    has_turf: bool,
}

impl RockOutline {
    fn of(ground: &Ground, camera: Camera) -> Option<Self> {
        let Ground::Rock { at, size, shape } = *ground else { return None };
        let min = camera.snap(at + size.with_x(0.0));
        let max = camera.snap(at + size.with_y(0.0)).max(min + 1);
        Some(Self { min, max, form: shape, has_turf: size.cmpge(LEAST_FOR_TURF).all() })
    }

    #[inline]
    fn contains(&self, pixel: IVec2) -> bool {
        let is_in_bounds = pixel.cmpge(self.min).all() && pixel.cmplt(self.max).all();
        if !is_in_bounds || self.form == Form::Box {
            return is_in_bounds;
        }
        let offset = pixel.as_vec2() + 0.5 - (self.min + self.max).as_vec2() / 2.0;
        let outline = Shape { form: self.form, size: (self.max - self.min).as_vec2() };
        outline.contains(offset.with_y(-offset.y))
    }
}

/// The texture is made of specks, which are fixed to the world so that it scrolls with it.
struct GroundPainter {
    camera: Camera,
    soil: Soil,
    /// Pixels to a speck.
    grain: i32,
    /// The pixel at the world's origin.
    origin: IVec2,
    /// The earth across the canvas, and which row of specks it is.
    earth: Vec<Paint>,
    earth_row: Option<i32>,
}

impl GroundPainter {
    fn new(camera: Camera, soil: Soil, width: i32) -> Self {
        let (grain, origin) = (camera.scale().round().max(1.0) as i32, camera.snap(Vec2::ZERO));
        let earth = vec![soil.earth.0; width as usize];
        Self { camera, soil, grain, origin, earth, earth_row: None }
    }

    fn land(&mut self, canvas: &mut Canvas, land: &Ground, width: f32) {
        let (size, grain) = (canvas.size(), self.grain);
        let top = |x: i32| {
            let across = self.camera.unproject(Vec2::new(x as f32 + 0.5, 0.0)).x;
            let height = land.height_at(across, width);
            height
                .map_or(size.y, |height| self.camera.snap(Vec2::new(across, height)).y.min(size.y))
        };
        let tops: Vec<_> = (0..size.x).map(top).collect();
        for y in tops.iter().min().map_or(0, |&highest| highest.max(0))..size.y {
            self.find_earth(y);
            for (_, row) in canvas.rows(IVec2::new(0, y), size.with_y(y + 1)) {
                for ((pixel, &top), &paint) in row.iter_mut().zip(&tops).zip(&self.earth) {
                    pixel.cover((top <= y).then_some(paint), Layer::Terrain);
                }
            }
        }
        for (x, top) in (0..).zip(tops).filter(|&(_, top)| top < size.y) {
            let speck = (x - self.origin.x).div_euclid(grain);
            let (light, dark) = self.soil.turf;
            let ragged = if noise(speck.div_euclid(3), 7) < 0.4 { dark } else { self.soil.earth.0 };
            let corner = IVec2::new(x, top);
            canvas.shade(corner, corner.saturating_add(IVec2::new(1, 3 * grain)), |pixel| {
                Some(match pixel.y - top {
                    depth if depth < grain => light,
                    depth if depth < 2 * grain => dark,
                    _ => ragged,
                })
            });
        }
    }

    /// Rocks that touch are lit as one.
    fn rock(&mut self, canvas: &mut Canvas, rock: &RockOutline, all: &[RockOutline]) {
        let (body, shadow) = self.soil.earth;
        for y in rock.min.y.max(0)..rock.max.y.min(canvas.size().y) {
            self.find_earth(y);
            canvas.shade(rock.min.with_y(y), rock.max.with_y(y + 1), |pixel| {
                let is_open = |step: IVec2| {
                    let beside = pixel + step * self.grain;
                    !rock.contains(beside) && !all.iter().any(|rock| rock.contains(beside))
                };
                rock.contains(pixel).then(|| {
                    let depth = (0..BARE).find(|&depth| is_open(IVec2::NEG_Y * (depth + 1)));
                    match depth {
                        Some(0) if rock.has_turf => self.soil.turf.0,
                        Some(1) if rock.has_turf => self.soil.turf.1,
                        Some(0) => body.lighter(),
                        _ if is_open(IVec2::NEG_X) => body.lighter(),
                        None if rock.has_turf && (is_open(IVec2::X) || is_open(IVec2::Y)) => shadow,
                        _ => self.earth[pixel.x as usize],
                    }
                })
            });
        }
    }

    /// Every other row of specks has flecks, two specks long.
    fn find_earth(&mut self, y: i32) {
        let row = (y - self.origin.y).div_euclid(self.grain);
        if self.earth_row.replace(row) == Some(row) {
            return;
        }
        self.earth.fill(self.soil.earth.0);
        if row % 2 != 0 {
            return;
        }
        let (length, width) = (2 * self.grain, self.earth.len() as i32);
        for pair in (-self.origin.x).div_euclid(length)..=(width - self.origin.x).div_euclid(length)
        {
            if noise(pair + row / 2, row as u32) < 0.13 {
                let left = self.origin.x + pair * length;
                let [from, to] = [left, left + length].map(|x| x.clamp(0, width) as usize);
                self.earth[from..to].fill(self.soil.earth.1);
            }
        }
    }
}
