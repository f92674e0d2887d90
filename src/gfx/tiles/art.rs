//! One tile of ground or wall, drawn to suit its neighbours.

use glam::IVec2;
use serde::Deserialize;

use super::map::{TILE_PIXELS, frame, variant};
use crate::gfx::{Camera, Canvas, Layer, Paint, Sprite, Stamp};
use crate::sim::platform::tile_floor;
use crate::time::Ticks;

const SIDE: usize = TILE_PIXELS as usize;

/// `S` is a sprite's name in a file, and its frames when it is drawn; either may be empty.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct TileArt<S: Default> {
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
    /// Drawn as boldly as an actor, so that it shows in line art and in mono.
    pub harmful: bool,
    /// Ticks to a frame; 0 gives each tile a frame at random.
    pub every: u32,
}

impl TileArt<String> {
    pub fn with_frames<'a>(&self, find: impl Fn(&str) -> &'a [Sprite]) -> TileArt<&'a [Sprite]> {
        let Self { rim, whole, harmful, every, .. } = *self;
        let [fill, top, bottom, deep, crown, fringe] =
            [&self.fill, &self.top, &self.bottom, &self.deep, &self.crown, &self.fringe]
                .map(|name| if name.is_empty() { &[] } else { find(name) });
        TileArt { fill, top, bottom, deep, crown, fringe, rim, whole, harmful, every }
    }
}

impl TileArt<&[Sprite]> {
    /// `bare` tells whether the side in some direction is exposed. Over empty space a rim's
    /// corners are round.
    #[inline]
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (camera, time): (Camera, Ticks),
        at: IVec2,
        is_over_empty: bool,
        bare: impl Fn(IVec2) -> bool,
    ) {
        let has_top = !self.top.is_empty() && bare(IVec2::Y);
        let frames = if has_top && self.whole { self.top } else { self.fill_for(&bare) };
        let Some(fill) = frame(frames, self.every, at, time) else { return };
        if self.whole {
            return canvas.sprite(fill, camera.snap(tile_floor(at)), Stamp::FEET);
        }
        let origin = IVec2::new(at.x, -1 - at.y) * TILE_PIXELS;
        let mut square = match fill.size() == IVec2::splat(TILE_PIXELS) {
            true => square_of(fill, IVec2::ZERO),
            false => square_of(fill, origin.rem_euclid(fill.size().max(IVec2::ONE))),
        };
        let is_rim = |side| self.rim && bare(side);
        let (down, left, right) = (is_rim(IVec2::NEG_Y), is_rim(IVec2::NEG_X), is_rim(IVec2::X));
        if left {
            let lit = &mut square[..SIDE - usize::from(down)];
            lit.iter_mut().for_each(|row| row[0] = row[0].map(Paint::lighter));
        }
        if has_top && let Some(top) = frame(self.top, self.every, at, time) {
            let start = origin.x.rem_euclid(top.size().x.max(1)) as usize;
            for (y, row) in (0..top.size().y).zip(&mut square) {
                let pattern = top.row(y)[start..].iter().chain(top.row(y).iter().cycle());
                row.iter_mut().zip(pattern).for_each(|(paint, over)| *paint = over.or(*paint));
            }
        }
        if right {
            let shaded = &mut square[..SIDE - usize::from(down)];
            shaded.iter_mut().for_each(|row| row[SIDE - 1] = row[SIDE - 1].map(Paint::darker));
        }
        if down {
            let [.., bottom] = &mut square;
            *bottom = bottom.map(|paint| paint.map(Paint::darker));
            for (x, is_corner) in [(0, left), (SIDE - 1, right)] {
                bottom[x].take_if(|_| is_corner && is_over_empty);
            }
        }
        canvas.square(camera.origin() + origin, square);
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
        camera: Camera,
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
                canvas.sprite(sprite, camera.snap(spot), stamp);
            }
        }
    }
}

/// A tile's worth of a sprite, from `corner` on.
#[inline]
fn square_of(sprite: &Sprite, corner: IVec2) -> [[Option<Paint>; SIDE]; SIDE] {
    let mut square = [[None; SIDE]; SIDE];
    for (y, row) in (corner.y..).zip(&mut square) {
        let texels = sprite.row(y).get(corner.x as usize..).unwrap_or_default();
        match texels.first_chunk() {
            Some(&texels) => *row = texels,
            None => row[..texels.len()].copy_from_slice(texels),
        }
    }
    square
}
