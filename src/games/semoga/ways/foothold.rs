//! The places at which the hero can choose what to do next.

use glam::{IVec2, Vec2};

use crate::games::semoga::content::{Maneuver, Mover, TileKind};
use crate::sim::platform::{Footing, Side, Terrain, TileMap, standing_tile, tile_at, tile_floor};
use crate::time::Ticks;

/// About how fast rising air has him going.
const RISING: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Foothold {
    /// That of his feet on the ground, and else that of his middle.
    pub tile: IVec2,
    pub hold: Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hold {
    Floor,
    LeftWall,
    RightWall,
    Updraft,
    Thermal,
}

impl Hold {
    pub fn wall(self) -> Option<Side> {
        match self {
            Self::LeftWall => Some(Side::Left),
            Self::RightWall => Some(Side::Right),
            _ => None,
        }
    }

    pub fn is_lift(self) -> bool {
        matches!(self, Self::Updraft | Self::Thermal)
    }
}

impl Foothold {
    pub fn floor(tile: IVec2) -> Self {
        Self { tile, hold: Hold::Floor }
    }

    /// `None` in the air.
    pub fn of(mover: &Mover, map: &TileMap) -> Option<Self> {
        let body = &mover.body;
        if body.on_ground {
            return Some(Self::floor(standing_tile(body, Terrain::of(map))));
        }
        let tile = tile_at(body.centre());
        let hold = match (mover.agility.maneuver, TileKind::at(map, tile)) {
            (Maneuver::Cling(Side::Left), _) => Hold::LeftWall,
            (Maneuver::Cling(Side::Right), _) => Hold::RightWall,
            (Maneuver::Glide, TileKind::Thermal) => Hold::Thermal,
            (Maneuver::Free | Maneuver::Glide, TileKind::Updraft)
                if map.tile(tile).flow.y > 0.0 =>
            {
                Hold::Updraft
            }
            _ => return None,
        };
        Some(Self { tile, hold })
    }

    pub fn moved(self, step: IVec2) -> Self {
        Self { tile: self.tile + step, ..self }
    }

    /// The hero, just here.
    pub fn mover(self) -> Mover {
        let mut mover = Mover::standing(tile_floor(self.tile));
        if self.hold != Hold::Floor {
            let body = &mut mover.body;
            let aside =
                self.hold.wall().map_or(0.0, |wall| wall.sign() * (1.0 - body.size.x) / 2.0);
            body.feet += Vec2::new(aside, 0.5 - body.size.y / 2.0);
            body.launch(Vec2::Y * if self.hold.is_lift() { RISING } else { 0.1 }, Ticks::ZERO);
        }
        mover.agility.maneuver = match self.hold {
            Hold::Thermal => Maneuver::Glide,
            hold => hold.wall().map_or(Maneuver::Free, Maneuver::Cling),
        };
        mover
    }

    /// Whether the map has such a place, and it is safe.
    pub fn is_on(self, map: &TileMap) -> bool {
        let is_held = match (self.hold, self.hold.wall()) {
            (_, Some(wall)) => {
                TileKind::at(map, self.tile + IVec2::X * wall.sign() as i32) == TileKind::Climbable
            }
            (Hold::Updraft, _) => map.tile(self.tile).flow.y > 0.0,
            (Hold::Thermal, _) => TileKind::at(map, self.tile) == TileKind::Thermal,
            _ => map.tile(self.tile - IVec2::Y).footing != Footing::Open,
        };
        let is_free = |at: IVec2| !map.is_solid(at) && !map.tile(at).hazard;
        is_held && is_free(self.tile) && is_free(self.tile + IVec2::Y)
    }
}
