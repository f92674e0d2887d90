//! The sprites, backdrops and particle recipes in `art/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use crate::data::Source;
use crate::games::slimes::content::{Level, Mood};
use crate::gfx::siege::Soil;
use crate::gfx::{
    Backdrop, BackdropCache, Burst, Camera, Canvas, Paint, Sheet, Sprite, SpriteScale, Stamp,
    Viewpoint,
};
use crate::term::ColorDepth;
use crate::time::Ticks;

static SCENERY: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::builtin(&[include_str!("art/scenery.ron")]));
pub static BURSTS: LazyLock<Bursts> =
    LazyLock::new(|| Source::new("bursts.ron", include_str!("art/bursts.ron")).parse_builtin());
pub static COVER: LazyLock<Scenery> =
    LazyLock::new(|| Source::new("cover.ron", include_str!("art/cover.ron")).parse_builtin());
pub static MOODS: LazyLock<BTreeMap<Mood, Scenery>> =
    LazyLock::new(|| Source::new("moods.ron", include_str!("art/moods.ron")).parse_builtin());
pub static OUTFITS: LazyLock<BTreeMap<String, Outfit>> =
    LazyLock::new(|| Source::new("outfits.ron", include_str!("art/outfits.ron")).parse_builtin());
/// The same actors, drawn by hand at four sizes.
static ACTORS: LazyLock<[Sheet; 5]> = LazyLock::new(|| {
    let large = include_str!("art/large.ron");
    [
        Sheet::builtin(&[include_str!("art/tiny.ron")]),
        Sheet::builtin(&[include_str!("art/small.ron")]),
        Sheet::builtin(&[include_str!("art/medium.ron")]),
        Sheet::builtin(&[large, include_str!("art/plain.ron")]),
        Sheet::builtin(&[large]),
    ]
});
/// Twins, wings and the Queen, at one and at two pixels to a world unit.
static BREEDS: LazyLock<[Sheet; 2]> = LazyLock::new(|| {
    [include_str!("art/breeds_small.ron"), include_str!("art/breeds_large.ron")]
        .map(|text| Sheet::builtin(&[text]))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bursts {
    pub trail: Burst,
    pub exhaust: Burst,
    pub splat: Burst,
    pub goo: Burst,
    pub firework: Burst,
    pub poof: Burst,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    pub sling: Vec<(Paint, Paint)>,
    pub trail: Vec<Paint>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    pub soil: Soil,
    backdrop: Backdrop,
}

impl Scenery {
    /// `scale` is that of the scenery, which is too far off to zoom with the camera.
    pub fn draw_backdrop(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        scale: f32,
        time: Ticks,
        cache: &BackdropCache,
    ) {
        let scale = ((scale + 0.25) as i32).max(1);
        let middle = camera.unproject(canvas.size().as_vec2() / 2.0).x;
        let scroll = (middle - Level::SCREEN.x / 2.0) * scale as f32;
        let horizon = camera.snap(Vec2::ZERO).y;
        self.backdrop.draw_cached(
            canvas,
            &SCENERY,
            Viewpoint { scroll, horizon, scale, time },
            cache,
        );
        // Sixteen colours have no muted ones, and a loud sky would drown the barriers.
        if canvas.look().depth == ColorDepth::Basic {
            canvas.fade(-2);
        }
    }
}

/// The sheet, and the multiple of it, that come nearest to a camera's scale.
#[derive(Clone, Copy)]
pub struct Art {
    sheet: &'static Sheet,
    scale: SpriteScale,
}

impl Art {
    pub fn at(scale: f32) -> Self {
        let [tiny, small, medium, plain, large] = &*ACTORS;
        let (sheet, multiple) = match scale {
            ..0.75 => (tiny, 1.0),
            ..1.4 => (small, 1.0),
            ..1.9 => (medium, 1.0),
            ..2.7 => (plain, 1.0),
            _ => (large, (scale + 0.3) / 2.0),
        };
        Self { sheet, scale: SpriteScale::within(multiple) }
    }

    /// As [`Art::at`], for what is drawn at two sizes only.
    pub fn of_breeds(scale: f32) -> Self {
        let [small, large] = &*BREEDS;
        let (sheet, multiple) =
            if scale < 1.9 { (small, scale + 0.1) } else { (large, scale / 2.0 + 0.15) };
        Self { sheet, scale: SpriteScale::within(multiple) }
    }

    pub fn frame(self, name: &str, index: usize) -> &'static Sprite {
        self.sheet.frame(name, index)
    }

    pub fn size_of(self, sprite: &Sprite) -> IVec2 {
        self.scale.size_of(sprite)
    }

    /// Draws `sprite` with the middle of its bottom edge as near to `feet` as whole pixels allow.
    pub fn stand(self, canvas: &mut Canvas, sprite: &Sprite, feet: Vec2, stamp: Stamp) {
        let corner = feet - self.size_of(sprite).as_vec2() * Vec2::new(0.5, 1.0);
        self.scale.stamp(canvas, sprite, (corner + 0.4).floor().as_ivec2(), stamp);
    }
}
