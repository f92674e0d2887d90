//! The sprites, scenery and particle recipes in `art/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::data::Source;
use crate::games::david::content::Landscape;
use crate::gfx::siege::Soil;
use crate::gfx::{
    Backdrop, Burst, Canvas, Font, GOLD_BANDS, Lettering, Paint, Sheet, SpriteScale, Stamp,
    Viewpoint,
};
use crate::time::Ticks;

/// A far view grows when this much of it still shows.
const LEAST_FAR_VIEW: IVec2 = IVec2::new(55, 17);

pub const BANNER: Lettering = Lettering::new(Font::Bold, GOLD_BANDS).shadowed(Paint::Soil);

pub static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::builtin(&[include_str!("art/figures.ron"), include_str!("art/scenery.ron")])
});
/// Some of the same figures, drawn at twice the size.
static FINE: LazyLock<Sheet> = LazyLock::new(|| Sheet::builtin(&[include_str!("art/fine.ron")]));
pub static BURSTS: LazyLock<Bursts> =
    LazyLock::new(|| Source::new("bursts.ron", include_str!("art/bursts.ron")).parse_builtin());
static REGIONS: LazyLock<BTreeMap<Landscape, Scenery>> =
    LazyLock::new(|| Source::new("regions.ron", include_str!("art/regions.ron")).parse_builtin());

static OUTFITS: LazyLock<BTreeMap<String, Vec<(Paint, Paint)>>> =
    LazyLock::new(|| Source::new("outfits.ron", include_str!("art/outfits.ron")).parse_builtin());

/// The colours that David's sprites swap, in the look that an achievement unlocks.
pub fn outfit(achievement: Option<&str>) -> &'static [(Paint, Paint)] {
    achievement.and_then(|id| OUTFITS.get(id)).map_or(&[], Vec::as_slice)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bursts {
    pub feathers: Burst,
    pub coins: Burst,
    pub flame: Burst,
    pub quake: Burst,
    pub confetti: Burst,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub music: String,
    pub soil: Soil,
    pub level: Backdrop,
    map: Backdrop,
    /// A sprite that stands on the skyline of the map, but not of a cutscene.
    #[serde(default)]
    landmark: Option<String>,
    /// The colour of the tufts in the map's foreground, and the sprite that stands among them.
    pub meadow: (Paint, String),
}

/// Draws a frame of the sprite `name`, from the fine art if it has one and there is room for it.
pub fn draw_figure(
    canvas: &mut Canvas,
    scale: SpriteScale,
    (name, frame): (&str, usize),
    at: Vec2,
    stamp: Stamp,
) {
    if scale.factor() >= 2.0 && FINE.has(name) {
        scale.halved().draw(canvas, FINE.frame(name, frame), at, stamp);
    } else {
        scale.draw(canvas, SHEET.frame(name, frame), at, stamp);
    }
}

impl Landscape {
    pub fn scenery(self) -> &'static Scenery {
        &REGIONS[&self]
    }
}

impl Scenery {
    /// The far view, with a plain foreground `depth` plain pixels deep.
    pub fn draw_far_view(&self, canvas: &mut Canvas, depth: i32, time: Ticks) {
        self.map.draw(canvas, &SHEET, viewpoint(canvas, depth, time));
    }

    /// The far view, and any landmark on its skyline.
    pub fn draw_far_view_and_landmark(&self, canvas: &mut Canvas, depth: i32, time: Ticks) {
        self.draw_far_view(canvas, depth, time);
        if let Some(name) = &self.landmark {
            let Viewpoint { horizon, scale, .. } = viewpoint(canvas, depth, time);
            let feet = IVec2::new(canvas.size().x * 7 / 9, horizon + scale);
            SpriteScale::within(scale as f32).stamp(canvas, SHEET.get(name), feet, Stamp::FEET);
        }
    }
}

fn viewpoint(canvas: &Canvas, depth: i32, time: Ticks) -> Viewpoint {
    let detail = canvas.viewport().detail();
    let sky = canvas.size() - IVec2::Y * depth * detail;
    let scale = (sky / detail / LEAST_FAR_VIEW).min_element().max(1) * detail;
    Viewpoint { scroll: 0.0, horizon: sky.y, scale, time }
}
