//! One tile of ground or wall, drawn to suit its neighbours.

use glam::IVec2;
use serde::Deserialize;

use super::scene::Scene;
use super::{TILE_PIXELS, Tiles, variant};
use crate::gfx::{Canvas, Layer, Sprite, Stamp};
use crate::sim::platform::tile_floor;

/// `S` is a sprite's name in a file, and its frames when it is drawn; either may be empty.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Surface<S: Default> {
    /// One that is larger than a tile is a pattern that spans several.
    fill: S,
    /// Drawn over the fill where the tile above is different.
    top: S,
    /// Takes the fill's place where the tile below is different.
    bottom: S,
    /// Takes the fill's place where no open tile is near.
    deep: S,
    /// Stands on the top, like tufts of grass.
    crown: S,
    /// Hangs from the bottom, like roots.
    fringe: S,
    /// Lights bare left edges, shades right and lower ones, and rounds the corners.
    rim: bool,
    /// Each tile is one sprite of any size, standing on its floor: `top` takes the fill's place.
    whole: bool,
    /// Ticks to a frame; 0 gives each tile a frame at random.
    every: u32,
}

impl Surface<String> {
    pub fn with_frames<'a>(&self, find: impl Fn(&str) -> &'a [Sprite]) -> Surface<&'a [Sprite]> {
        let Self { rim, whole, every, .. } = *self;
        let [fill, top, bottom, deep, crown, fringe] =
            [&self.fill, &self.top, &self.bottom, &self.deep, &self.crown, &self.fringe]
                .map(|name| if name.is_empty() { &[] } else { find(name) });
        Surface { fill, top, bottom, deep, crown, fringe, rim, whole, every }
    }
}

impl Surface<&[Sprite]> {
    /// `bare` tells whether the side in some direction is exposed.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        scene: Scene,
        tiles: &impl Tiles,
        at: IVec2,
        bare: impl Fn(IVec2) -> bool,
    ) {
        let has_top = !self.top.is_empty() && bare(IVec2::Y);
        let frames = if has_top && self.whole { self.top } else { self.fill_for(&bare) };
        let Some(fill) = scene.frame(frames, self.every, at) else { return };
        if self.whole {
            return canvas.sprite(fill, scene.camera.snap(tile_floor(at)), Stamp::FEET);
        }
        let top = has_top.then(|| scene.frame(self.top, self.every, at)).flatten();
        let [down, left, right] =
            [IVec2::NEG_Y, IVec2::NEG_X, IVec2::X].map(|side| self.rim && bare(side));
        let corner = scene.camera.snap((at + IVec2::Y).as_vec2());
        let origin = IVec2::new(at.x, -1 - at.y) * TILE_PIXELS;
        let fill_origin = origin.rem_euclid(fill.size().max(IVec2::ONE));
        let (last, overhangs) = (TILE_PIXELS - 1, down && tiles.shown(at - IVec2::Y) == ' ');
        canvas.shade(corner, corner + TILE_PIXELS, |pixel| {
            let within = pixel - corner;
            let over = top.and_then(|top| {
                top.paint_at(within.with_x((origin.x + within.x).rem_euclid(top.size().x.max(1))))
            });
            let paint = over.or_else(|| fill.paint_at(fill_origin + within))?;
            let (at_left, at_right) = (left && within.x == 0, right && within.x == last);
            let at_bottom = down && within.y == last;
            match () {
                () if at_bottom && (at_left || at_right) && overhangs => None,
                () if at_bottom || at_right => Some(paint.darker()),
                () if at_left && over.is_none() => Some(paint.lighter()),
                () => Some(paint),
            }
        });
    }

    fn fill_for(&self, bare: impl Fn(IVec2) -> bool) -> &[Sprite] {
        const NEAR: [(i32, i32); 9] =
            [(0, 1), (0, -1), (-1, 0), (1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, 2)];
        if !self.bottom.is_empty() && bare(IVec2::NEG_Y) {
            self.bottom
        } else if !self.deep.is_empty() && !NEAR.into_iter().any(|step| bare(step.into())) {
            self.deep
        } else {
            self.fill
        }
    }

    /// `open` tells whether there is room on the side in some direction.
    pub fn draw_trim(
        &self,
        canvas: &mut Canvas,
        scene: Scene,
        at: IVec2,
        open: impl Fn(IVec2) -> bool,
    ) {
        let trims = [
            (self.crown, IVec2::Y, tile_floor(at + IVec2::Y), Stamp::FEET),
            (self.fringe, IVec2::NEG_Y, at.as_vec2(), Stamp::TOP_LEFT),
        ];
        for (frames, side, spot, stamp) in trims {
            if !frames.is_empty()
                && open(side)
                && let Some(sprite) = variant(frames, at)
            {
                canvas.set_layer(Layer::Backdrop);
                canvas.sprite(sprite, scene.camera.snap(spot), stamp);
            }
        }
    }
}
