//! Pan and zoom.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::revision::Revision;
use crate::gfx::siege::fitting_scale;
use crate::gfx::{Camera, Look, Viewport};
use crate::ui::Turn;

/// Pixels to a unit or a tile, before they are refined.
const BODY_SCALES: [f32; 9] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];
const TILE_SCALES: [f32; 4] = [1.0, 2.0, 4.0, 8.0];
/// What a sling game shows at once.
const ONE_SCREEN: Vec2 = Vec2::new(80.0, 44.0);
/// Right of a map and above it, for it to grow into.
const ROOM_TO_GROW: Vec2 = Vec2::new(8.0, 4.0);
/// A picture of tiles is not zoomed out to more of them than this.
const MOST_TILES: f32 = 40_000.0;

#[derive(Clone, Copy, Default)]
pub struct Lens {
    /// It is kept within the level when it is used, since the window may change.
    centre: Vec2,
    /// With none, the game's own.
    scale: Option<f32>,
}

/// What a lens looks at, and through.
#[derive(Clone, Copy)]
pub struct Framed<'a> {
    pub level: &'a Revision,
    pub area: Rect,
    pub look: Look,
}

impl Lens {
    pub fn on(centre: Vec2) -> Self {
        Self { centre, scale: None }
    }

    /// As much of the level as can be made out.
    pub fn overview(framed: Framed, centre: Vec2) -> Self {
        let fit = (Viewport::new(framed.area).size().as_vec2() / framed.level.size()).min_element();
        let scale = match framed.has_tiles() {
            true => framed.scales().take_while(|&scale| scale <= fit).last(),
            false => Some(fit),
        };
        Self { centre, scale: scale.or(framed.scales().next()) }
    }

    /// Plain, for the pointer; it is to be refined for drawing.
    pub fn camera(self, framed: Framed) -> Camera {
        let camera =
            Camera::new(Viewport::new(framed.area), self.middle(framed), self.scale(framed));
        // On whole cells, so that no tile straddles two.
        camera.shifted(IVec2::new(0, -camera.origin().y.rem_euclid(2)))
    }

    pub fn pan(&mut self, framed: Framed, by: Vec2) {
        self.centre = self.middle(framed) + by;
    }

    /// Pans as little as it takes to show `point`, clear of the edges.
    pub fn reveal(&mut self, framed: Framed, point: Vec2) {
        let (middle, half) = (self.middle(framed), self.half(framed) * 0.8);
        self.centre = middle.max(point - half).min(point + half);
    }

    /// Keeps `point` where it is on the screen. False if it can go no further.
    pub fn zoom(&mut self, framed: Framed, turn: Turn, point: Vec2) -> bool {
        let (before, mut scales) = (self.scale(framed), framed.scales());
        let next = match turn {
            Turn::Forward => scales.find(|&scale| scale > before),
            Turn::Back => scales.take_while(|&scale| scale < before).last(),
        };
        let Some(after) = next else { return false };
        *self = Self { centre: point.lerp(self.middle(framed), before / after), scale: next };
        true
    }

    fn scale(self, framed: Framed) -> f32 {
        self.scale.unwrap_or_else(|| match framed.has_tiles() {
            true if framed.look.glyphs.is_fine() && framed.area.height < 36 => 2.0,
            true => 4.0,
            false => fitting_scale(Viewport::new(framed.area), ONE_SCREEN).max(1.0),
        })
    }

    fn half(self, framed: Framed) -> Vec2 {
        Viewport::new(framed.area).size().as_vec2() / self.scale(framed) / 2.0
    }

    /// A level that is smaller than the view stands in the middle of its foot.
    fn middle(self, framed: Framed) -> Vec2 {
        let (half, reach) = (self.half(framed), framed.reach());
        let within = self.centre.min(reach - half).max(half);
        within.with_x(if half.x * 2.0 > reach.x { reach.x / 2.0 } else { within.x })
    }
}

impl Framed<'_> {
    /// How far right and up the cursor goes.
    pub fn reach(self) -> Vec2 {
        self.level.size() + if self.has_tiles() { ROOM_TO_GROW } else { Vec2::ZERO }
    }

    fn has_tiles(self) -> bool {
        self.level.toolkit.format.map.is_some()
    }

    fn scales(self) -> impl Iterator<Item = f32> {
        let (has_tiles, pixels) = (self.has_tiles(), self.area.area() as f32 * 2.0);
        let all = if has_tiles { &TILE_SCALES[..] } else { &BODY_SCALES };
        all.iter().copied().filter(move |scale| !has_tiles || pixels / scale / scale <= MOST_TILES)
    }
}
