//! A tile map as drawing sees it: what is in view, and which frame each tile shows.

use glam::{IVec2, Vec2};

use crate::gfx::{Camera, Sprite, noise};
use crate::sim::platform::{TileMap, tile_at};
use crate::time::Ticks;

/// A map as it is to be seen, which may differ from how it is walked. It has no edges.
pub trait Tiles {
    /// A space for nothing.
    fn shown(&self, at: IVec2) -> char;

    /// Whether the tile hides the sides of those next to it.
    fn is_filled(&self, at: IVec2) -> bool;
}

/// The tiles at the sides and the bottom go on for ever.
impl Tiles for TileMap {
    fn shown(&self, at: IVec2) -> char {
        self.symbol(nearest(self, at))
    }

    fn is_filled(&self, at: IVec2) -> bool {
        self.is_solid(nearest(self, at))
    }
}

fn nearest(map: &TileMap, at: IVec2) -> IVec2 {
    IVec2::new(at.x.clamp(0, map.size().x - 1), at.y.max(0))
}

/// The side of a tile, which is one world unit.
pub const TILE_PIXELS: i32 = 4;

/// The first and the last of the tiles [`in_view`].
pub(super) fn view_bounds(camera: Camera, margin: IVec2) -> (IVec2, IVec2) {
    let (min, max) = camera.visible();
    (tile_at(min) - margin, tile_at(max - Vec2::splat(0.01)) + margin)
}

/// The tiles that `camera` shows and `margin` more on each side, bottom row first.
pub fn in_view(camera: Camera, margin: IVec2) -> impl Iterator<Item = IVec2> {
    let (min, max) = view_bounds(camera, margin);
    (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| IVec2::new(x, y)))
}

/// The frame that a tile has by chance, and always.
pub fn variant(frames: &[Sprite], at: IVec2) -> Option<&Sprite> {
    // Every number of frames up to eight divides this, so each is as likely.
    const CHANCES: f32 = 840.0;
    nth(frames, (noise(at.x, at.y as u32) * CHANCES) as usize)
}

/// With `every` ticks to a frame; 0 gives each tile its [`variant`].
pub(super) fn frame(frames: &[Sprite], every: u32, at: IVec2, time: Ticks) -> Option<&Sprite> {
    match frames {
        [] | [_] => frames.first(),
        _ if every == 0 => variant(frames, at),
        _ => nth(frames, time.frame(every)),
    }
}

fn nth(frames: &[Sprite], index: usize) -> Option<&Sprite> {
    frames.get(index.checked_rem(frames.len())?)
}
