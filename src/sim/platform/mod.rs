//! Tile maps, movement and navigation, shared by the two platformers.
//!
//! A [`Walker`] steps through a [`Terrain`] on one [`Motion`] a tick. People make motions through
//! [`Steering`]; bots make them by following a [`Route`] found in a [`NavGraph`].

mod graph;
mod key_presser;
mod leap;
mod map;
mod motion;
mod physique;
mod route;
mod steering;
mod terrain;
#[cfg(test)]
#[path = "../../../tests/unit/sim/platform/mod.rs"]
mod tests;
mod walker;

pub use graph::NavGraph;
pub use key_presser::{KeyPresser, KeyStep};
pub use leap::{head_for, standing_tile};
pub use map::{Footing, MapError, Tile, TileMap, tile_at, tile_floor};
pub use motion::{Gait, Jump, Motion, Side};
pub use physique::Physique;
pub use rapier2d::parry::bounding_volume::Aabb;
pub use route::{Route, RouteProgress};
pub use steering::{KeyHabit, MoveControls, Steering};
pub use terrain::{Obstacle, Terrain, overlap, ray_meets};
pub use walker::Walker;
