//! The back wall that runs on behind ledges, things and whatever else stands in front of it.

use glam::IVec2;

use super::TileKind;
use crate::sim::platform::{Tile, TileMap};

/// From a map as it is written, one that has only `:`, `,` and spaces.
pub fn behind(written: &TileMap) -> TileMap {
    let mut walls = written.clone();
    let is_wall = |symbol: &char| matches!(symbol, ':' | ',');
    let is_plain = |at: &IVec2| {
        use TileKind::{Air, BackWall, BuiltWall, FalseGround, Ground, Masonry};
        let kind = TileKind::written_as(written.symbol(*at));
        matches!(kind, Some(Air | BackWall | BuiltWall | FalseGround | Ground | Masonry))
    };
    let size = written.size();
    for tile in (0..size.y).rev().flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
        let wall = if is_plain(&tile) {
            Some(written.symbol(tile)).filter(is_wall)
        } else {
            let sides = [-1, 1].map(|side| {
                let nearest = (1..).map(|x| tile + IVec2::X * x * side).find(is_plain);
                nearest.map_or(' ', |at| written.symbol(at))
            });
            let is_outdoors = sides.contains(&'.') && written.symbol(tile + IVec2::Y) == '.';
            let above = Some(walls.symbol(tile + IVec2::Y));
            above.into_iter().chain(sides).find(is_wall).filter(|_| !is_outdoors)
        };
        walls.set(tile, wall.unwrap_or(' '), Tile::OPEN);
    }
    walls
}
