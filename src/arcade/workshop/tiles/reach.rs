//! How far a jump goes from a tile, by the game's own movement.

use glam::{IVec2, Vec2};

use crate::sim::platform::{
    Footing, Jump, Motion, Physique, Terrain, TileMap, Walker, head_for, standing_tile, tile_floor,
};

const LONGEST_FLIGHT: u32 = 75;
/// Jumps are steered for each column up to this many away.
const FARTHEST: i32 = 8;

#[derive(Default)]
pub struct JumpReach {
    /// The way of the feet in the longest jump to each side.
    pub arcs: Vec<Vec2>,
    /// The tiles that it can end in.
    pub landings: Vec<IVec2>,
}

impl JumpReach {
    /// From inside the ground, the jump starts on top of it. From the air, it starts as if there
    /// were ground there.
    pub fn from_tile(tile: IVec2, map: &TileMap, physique: &Physique) -> Self {
        let mut reach = Self::default();
        let is_open = |at: &IVec2| map.tile(*at).footing == Footing::Open;
        let Some(tile) = (0..4).map(|rise| tile + IVec2::Y * rise).find(is_open) else {
            return reach;
        };
        for column in tile.x - FARTHEST..=tile.x + FARTHEST {
            let is_longest = column.abs_diff(tile.x) == FARTHEST as u32;
            let mut walker = Walker::new(tile_floor(tile), physique);
            walker.on_ground = true;
            for tick in 0..LONGEST_FLIGHT {
                let heading = head_for(column as f32 + 0.5, &walker, physique.air_acceleration);
                let jump = if tick == 0 { Jump::Start } else { Jump::Keep };
                let stepped = walker.step(
                    Motion { heading, jump, ..Motion::default() },
                    physique,
                    Terrain::of(map),
                );
                reach.arcs.extend((is_longest && tick > 6 && tick % 2 == 1).then_some(walker.feet));
                if walker.on_ground || stepped.hazard.is_some() {
                    let landing = standing_tile(&walker, Terrain::of(map));
                    reach.landings.extend(Some(landing).filter(|_| stepped.hazard.is_none()));
                    break;
                }
            }
        }
        reach
    }
}
