//! The scenery of each site, and the light that it is seen in.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use serde::Deserialize;

use super::art::SPRITES;
use super::cameras::WIDE;
use super::palette_swap::PaletteSwap;
use super::projection::{FOCAL_LENGTH, Projected, heading};
use super::renderer::{Face, Renderer, tiled};
use crate::data::LEVELS;
use crate::games::defuse::content::{SiteId, TimeOfDay};
use crate::gfx::{Layer, Paint};

static SITES: LazyLock<Vec<Scenery>> = LazyLock::new(SiteId::parse_files);
static SURROUNDINGS: LazyLock<SharedScenery> = LazyLock::new(|| LEVELS.parse("defuse/light.ron"));

/// The work lamp keeps daylight colours on the ground this far round the table.
const LAMP_REACH: f32 = 52.0;
const LAMP_CENTRE: Vec2 = Vec2::new(-3.0, 10.0);
/// How tall each band of the sky is, in pixels of the smallest screen.
const BAND_HEIGHT: f32 = 4.0;
const SKY_DISTANCE: f32 = 9000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SharedScenery {
    /// Props that every site has.
    cordon: Vec<Props>,
    hours: BTreeMap<TimeOfDay, Light>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Light {
    /// From the horizon up.
    sky: Vec<Paint>,
    stars: u32,
    heavens: Vec<Props>,
    repaint: PaletteSwap,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    #[serde(rename = "id")]
    _id: String,
    #[serde(rename = "name")]
    _name: String,
    ground: Paint,
    /// Later ones lie over earlier ones.
    floors: Vec<Floor>,
    blocks: Vec<SceneryBox>,
    props: Vec<Props>,
}

/// A rectangle of ground, between two `(x, z)` corners.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Floor(Vec2, Vec2, FaceFinish);

#[derive(Debug, Deserialize)]
enum FaceFinish {
    Plain(Paint),
    /// A sprite, repeated at this size.
    Tiled(String, Vec2),
}

/// A box, as its walls' sprite, its least corner and its size. The sprite repeats sideways.
#[derive(Debug, Deserialize)]
struct SceneryBox(String, Vec3, Vec3);

/// Sprites that always face the camera, taken in turn along an arc round the operator.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Props {
    sprites: Vec<String>,
    /// Of the first, in degrees.
    bearing: f32,
    distance: f32,
    /// How many follow the first, and how many degrees apart.
    more: usize,
    step: f32,
    /// Off the ground, in pixels.
    lift: f32,
}

impl Scenery {
    pub fn of(site: SiteId) -> &'static Self {
        &SITES[site.index()]
    }

    /// Animated props show their `frame`.
    pub fn draw(&self, renderer: &mut Renderer, hour: TimeOfDay, frame: usize) {
        let Some(light) = SURROUNDINGS.hours.get(&hour) else { return };
        renderer.canvas.set_layer(Layer::Backdrop);
        light.draw_sky(renderer);
        self.draw_ground(renderer, light);
        self.blocks.iter().for_each(|block| block.draw(renderer, light));
        for props in self.props.iter().chain(&SURROUNDINGS.cordon).chain(&light.heavens) {
            props.draw(renderer, light, frame);
        }
    }

    fn draw_ground(&self, renderer: &mut Renderer, light: &Light) {
        let (projection, size) = (renderer.projection, renderer.canvas.size());
        let floors: Vec<_> =
            self.floors.iter().rev().map(|floor| (floor, floor.shader())).collect();
        let rays: Vec<_> = (0..size.x).map(|x| projection.ray(x)).collect();
        let mut crossed: Vec<&(_, _)> = Vec::new();
        for y in 0..size.y {
            let Some(depth) = projection.depth_of_level(0.0, y) else { continue };
            // A row of pixels is a straight line on the ground, and misses most floors.
            let [from, to] = [0, size.x].map(|x| projection.ground_at(x, depth));
            crossed.clear();
            crossed.extend(floors.iter().filter(|(Floor(min, max, _), _)| {
                from.max(to).cmpge(*min).all() && from.min(to).cmplt(*max).all()
            }));
            renderer.canvas.shade(IVec2::new(0, y), IVec2::new(size.x, y + 1), |at| {
                let spot = projection.eye.xz() + rays[at.x as usize] * depth;
                let floor = crossed.iter().find_map(|(_, shader)| shader(spot));
                let paint = floor.unwrap_or(self.ground);
                let lit = spot.distance_squared(LAMP_CENTRE) < LAMP_REACH * LAMP_REACH;
                Some(if lit { paint } else { light.repaint.of(paint) })
            });
        }
    }
}

impl Light {
    fn draw_sky(&self, renderer: &mut Renderer) {
        let (projection, size) = (renderer.projection, renderer.canvas.size());
        for y in 0..size.y {
            // Bands widen towards the zenith.
            let rise = (projection.centre.y - y as f32).max(0.0) / projection.zoom / BAND_HEIGHT;
            let band = self.sky.get((rise * 12.0 / (rise + 10.0)) as usize).or(self.sky.last());
            renderer.canvas.rect(
                IVec2::new(0, y),
                size.with_y(1),
                band.copied().unwrap_or_default(),
            );
        }
        for star in 0..self.stars {
            // The golden angle scatters them without clumps.
            let place = heading(star as f32 * 137.508) * SKY_DISTANCE;
            let height = SKY_DISTANCE * (0.12 + (star * 37 % 64) as f32 / 150.0);
            if let Some(spot) = projection.project(Vec3::new(place.x, height, place.y)) {
                let paint = [Paint::Mist, Paint::Steel, Paint::Slate][star as usize % 3];
                renderer.canvas.plot(spot.pixel.as_ivec2(), paint);
            }
        }
    }
}

impl Floor {
    /// The colour at each spot of the ground that it covers.
    fn shader(&self) -> impl Fn(Vec2) -> Option<Paint> {
        let Self(from, to, surface) = self;
        let (plain, pattern) = match surface {
            FaceFinish::Plain(paint) => (Some(*paint), None),
            FaceFinish::Tiled(sprite, size) => (None, Some((SPRITES.get(sprite), *size))),
        };
        move |spot| match pattern {
            _ if spot.cmplt(*from).any() || spot.cmpge(*to).any() => None,
            Some((sprite, size)) => tiled(sprite, (spot - *from) / size),
            None => plain,
        }
    }
}

impl SceneryBox {
    fn draw(&self, renderer: &mut Renderer, light: &Light) {
        let Self(wall, corner, size) = self;
        let wall = SPRITES.get(wall);
        let tile_width = size.y * wall.size().x as f32 / wall.size().y as f32;
        let along = |length: f32| Vec2::new((length / tile_width).round().max(1.0), 1.0);
        renderer.block(*corner, corner + size, |face, spot| {
            let paint = match face {
                Face::Top => wall.paint_at(wall.size().with_y(0) / 2),
                Face::Front | Face::Back => tiled(wall, spot * along(size.x)),
                Face::End => tiled(wall, spot * along(size.z)),
            };
            paint.map(|paint| light.repaint.of(paint))
        });
    }
}

impl Props {
    fn draw(&self, renderer: &mut Renderer, light: &Light, frame: usize) {
        // Each is as large as makes it pixel for pixel behind the operator, in the wide view.
        let texel = (WIDE.distance + self.distance) / FOCAL_LENGTH;
        for (index, name) in self.sprites.iter().cycle().take(self.more + 1).enumerate() {
            let place = heading(self.bearing + self.step * index as f32) * self.distance;
            let foot = renderer.projection.project(Vec3::new(place.x, self.lift * texel, place.y));
            let Some(foot) = foot else { continue };
            let size = foot.scale * texel / renderer.projection.zoom;
            // Near its true size a sprite holds it, and one that would fill the view is left out.
            let held = size / size.clamp(0.8, 1.3);
            if held < 1.5 {
                let foot = Projected { scale: held * renderer.projection.zoom, ..foot };
                renderer
                    .billboard(SPRITES.frame(name, frame), foot, |paint| light.repaint.of(paint));
            }
        }
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/view/scenery.rs"]
mod tests;
