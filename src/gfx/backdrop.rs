//! Scenery as data: flat bands of sky behind parallax layers that go on for ever.

mod check;

use glam::{FloatExt, IVec2, Vec2};
use serde::Deserialize;

use super::rounding::{floor, round};
use super::{Cached, Canvas, Layer, Paint, Sheet, SpriteScale, Stamp, Viewport, noise};
use crate::time::Ticks;

/// Keeps the arithmetic in range, whatever a file says.
const WIDEST_SPACING: f32 = 10_000.0;

/// Lengths are pixels before scaling, and heights count up from the horizon.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// From the bottom up: each colour, and the height at which it starts.
    sky: Vec<(Paint, i32)>,
    /// From far to near.
    #[serde(default)]
    layers: Vec<Feature>,
    /// On a refined canvas, the steps in its enlarged sprites become slopes.
    #[serde(default)]
    smooth: bool,
}

/// `parallax` is 0 for what stays put on the screen and 1 for what moves with the world.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
enum Feature {
    /// Single dots, about `every` pixels apart.
    Stars { paint: Paint, above: i32, every: i32 },
    /// A skyline from `low` to `high`, with features about `every` pixels apart.
    Ridge {
        outline: Outline,
        paint: Paint,
        low: f32,
        high: f32,
        every: f32,
        parallax: f32,
        /// Another colour above some height, such as snow.
        #[serde(default)]
        cap: Option<(Paint, i32)>,
    },
    /// Random frames of a sprite, standing at heights from `low` to `high`.
    Props {
        sprite: String,
        low: f32,
        high: f32,
        every: f32,
        parallax: f32,
        /// Pixels a second.
        #[serde(default)]
        drift: f32,
    },
    /// One sprite, `across` the view from 0 to 1, standing at `height`.
    Landmark {
        sprite: String,
        across: f32,
        height: i32,
        #[serde(default)]
        parallax: f32,
    },
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Outline {
    Hills,
    Peaks,
    Mesas,
    Blocks,
    Pines,
}

/// The same for as long as one backdrop looks the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackdropKey {
    places: Vec<(i32, usize)>,
    horizon: i32,
    scale: i32,
}

pub type BackdropCache = Cached<BackdropKey>;

/// From where a backdrop is seen.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// How many canvas pixels the camera has moved to the right.
    pub scroll: f32,
    /// The canvas row of height 0.
    pub horizon: i32,
    pub scale: i32,
    pub time: Ticks,
}

impl Viewpoint {
    /// In whole `step`s of pixels.
    fn shift(self, parallax: f32, step: i32) -> i32 {
        (self.scroll * parallax / step as f32).clamp(-1e7, 1e7).floor() as i32 * step
    }

    fn row(self, height: i32) -> i32 {
        self.horizon.saturating_sub(height.saturating_mul(self.scale))
    }
}

impl Backdrop {
    /// The sprites that its sheet must have.
    pub fn sprites(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().filter_map(Feature::sprite)
    }

    /// As [`draw`](Self::draw), but only if a layer has moved. A cache serves one backdrop.
    pub fn draw_cached(
        &self,
        canvas: &mut Canvas,
        sheet: &Sheet,
        viewpoint: Viewpoint,
        cache: &BackdropCache,
    ) {
        let key = self.key(canvas.viewport(), viewpoint);
        cache.draw(canvas, key, |canvas| self.draw(canvas, sheet, viewpoint));
    }

    pub fn key(&self, viewport: Viewport, viewpoint: Viewpoint) -> BackdropKey {
        let step = viewport.scroll_step().x;
        let places = self.layers.iter().map(|layer| layer.place(viewpoint, step)).collect();
        BackdropKey { places, horizon: viewpoint.horizon, scale: viewpoint.scale }
    }

    /// Covers the whole canvas.
    pub fn draw(&self, canvas: &mut Canvas, sheet: &Sheet, viewpoint: Viewpoint) {
        let viewpoint = Viewpoint { scale: viewpoint.scale.max(1), ..viewpoint };
        canvas.set_layer(Layer::Backdrop);
        canvas.clear(self.sky.first().map_or(Paint::Ink, |&(paint, _)| paint));
        for &(paint, height) in self.sky.iter().skip(1) {
            canvas.rect(IVec2::ZERO, canvas.size().with_y(viewpoint.row(height)), paint);
        }
        for (salt, layer) in (0..).step_by(4).zip(&self.layers) {
            layer.draw(canvas, sheet, viewpoint, salt, self.smooth);
        }
    }
}

impl Feature {
    fn sprite(&self) -> Option<&str> {
        match self {
            Self::Props { sprite, .. } | Self::Landmark { sprite, .. } => Some(sprite),
            Self::Stars { .. } | Self::Ridge { .. } => None,
        }
    }

    /// How far it has moved to the left, and which frame it shows.
    fn place(&self, viewpoint: Viewpoint, step: i32) -> (i32, usize) {
        match *self {
            Self::Stars { .. } => (0, 0),
            Self::Ridge { parallax, .. } => (viewpoint.shift(parallax, step), 0),
            Self::Props { parallax, drift, .. } => {
                let drifted = (drift * viewpoint.time.as_seconds() % 1e6) as i32 * step;
                (viewpoint.shift(parallax, step) - drifted, 0)
            }
            Self::Landmark { parallax, .. } => {
                (viewpoint.shift(parallax, step), viewpoint.time.frame(20))
            }
        }
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        sheet: &Sheet,
        viewpoint: Viewpoint,
        salt: u32,
        smooth: bool,
    ) {
        let stand = |canvas: &mut Canvas, sprite, feet| match smooth {
            true => {
                SpriteScale::within(viewpoint.scale as f32).stamp(canvas, sprite, feet, Stamp::FEET)
            }
            false => canvas.sprite(sprite, feet, Stamp::FEET.scaled(viewpoint.scale)),
        };
        let (size, scale) = (canvas.size(), viewpoint.scale);
        let (shift, frame) = self.place(viewpoint, canvas.viewport().scroll_step().x);
        let detail = canvas.viewport().detail();
        match *self {
            Self::Stars { paint, above, every } => {
                let every = every.clamp(2, WIDEST_SPACING as i32) * detail;
                draw_stars(canvas, paint, viewpoint.row(above), every)
            }
            Self::Ridge { outline, paint, low, high, every, cap, .. } => {
                let along = |x: i32| (x + shift).div_euclid(scale);
                // A refined canvas has the outline at its own resolution.
                let (grain, fine) = if detail > 1 { (1, scale as f32) } else { (scale, 1.0) };
                let mut profile = outline.profile(salt);
                let (mut place, mut tops) =
                    (shift.div_euclid(grain), Vec::with_capacity(size.x as usize));
                while tops.len() < size.x as usize {
                    let share = profile(place as f32 / fine / every.max(1.0));
                    let height = round(low.lerp(high, share) * fine);
                    place += 1;
                    let end = (place * grain - shift).min(size.x) as usize;
                    let top = Viewpoint { scale: grain, ..viewpoint }.row(height).max(0);
                    while tops.len() < end {
                        tops.push(top);
                    }
                }
                canvas.skyline(&tops, paint);
                let Some((cap, above)) = cap else { return };
                for (x, top) in (0..).zip(tops) {
                    if top >= viewpoint.row(above) {
                        continue;
                    }
                    let ragged = (noise(along(x) / 2, salt) * 2.0) as i32;
                    let hem = viewpoint.row(above.saturating_add(ragged));
                    canvas.rect(IVec2::new(x, top), IVec2::new(1, hem.saturating_sub(top)), cap);
                }
            }
            Self::Props { ref sprite, low, high, every, .. } => {
                let pitch = every.clamp(2.0, WIDEST_SPACING) * scale as f32;
                for slot in
                    (shift as f32 / pitch) as i32 - 2..((shift + size.x) as f32 / pitch) as i32 + 2
                {
                    let x = ((slot as f32 + noise(slot, salt) * 0.6) * pitch) as i32 - shift;
                    let y = viewpoint.row(low.lerp(high, noise(slot, salt + 1)).round() as i32);
                    let frame = sheet.frame(sprite, (noise(slot, salt + 2) * 60.0) as usize);
                    stand(canvas, frame, IVec2::new(x, y));
                }
            }
            Self::Landmark { ref sprite, across, height, .. } => {
                let x = ((across * size.x as f32) as i32).saturating_sub(shift);
                let frame = sheet.frame(sprite, frame);
                stand(canvas, frame, IVec2::new(x, viewpoint.row(height)));
            }
        }
    }
}

fn draw_stars(canvas: &mut Canvas, paint: Paint, bottom: i32, every: i32) {
    for row in 0..=bottom.min(canvas.size().y) / every {
        for column in 0..=canvas.size().x / every {
            let jitter =
                Vec2::new(noise(column, row as u32 * 2), noise(column, row as u32 * 2 + 1));
            let at = (IVec2::new(column, row).as_vec2() + jitter) * every as f32;
            if at.y < bottom as f32 {
                canvas.dot(at, paint);
            }
        }
    }
}

impl Outline {
    /// Gives the height from 0 to 1, at a place counted in features.
    fn profile(self, salt: u32) -> impl FnMut(f32) -> f32 {
        // Crests and troughs alternate, so that no stretch comes out flat.
        let swing =
            move |slot: i32| noise(slot, salt) * 0.4 + if slot % 2 == 0 { 0.6 } else { 0.0 };
        let (mut known, mut heights) = (None, [0.0; 3]);
        move |along| {
            let slot = floor(along);
            if known.replace(slot) != Some(slot) {
                heights = [noise(slot, salt), swing(slot), swing(slot + 1)];
            }
            let (within, [level, from, to]) = (along - slot as f32, heights);
            let between = |share: f32| from.lerp(to, share);
            match self {
                Self::Hills => between(within * within * (3.0 - 2.0 * within)),
                Self::Peaks => between(within),
                Self::Mesas => between((within * 4.0 - 1.5).clamp(0.0, 1.0)),
                Self::Blocks => level,
                Self::Pines => (1.0 - (within * 2.0 - 1.0).abs()) * (0.45 + 0.55 * level),
            }
        }
    }
}
