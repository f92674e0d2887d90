//! Draws tile maps, and follows a walker through them. Both platformers use it.

mod art;
mod follow;
mod grid;
mod map;
mod overview;
mod tileset;

use glam::IVec2;
use ratatui::layout::Rect;

pub use follow::{Follow, FollowTuning};
pub use grid::TileGrid;
pub use map::{TILE_PIXELS, Tiles, in_view, variant};
pub use overview::draw_overview;
pub use tileset::{TileRenderer, TileSet};

use super::Viewport;

/// A larger area shows more of the world, until this much would still show with doubled pixels.
pub fn viewport(area: Rect) -> Viewport {
    Viewport::showing(area, IVec2::new(96, 52))
}
