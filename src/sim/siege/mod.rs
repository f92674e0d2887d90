//! Breakable structures on rapier, shared by the two sling games.
//!
//! A game describes a level as a [`Plan`], builds a [`Siege`] from it, and steps that once a tick.
//! One world unit is one pixel at 80x24, y points up, and speeds are per second.

mod blast;
mod body;
mod check;
mod cloning;
mod damage;
mod debris;
mod draft;
mod event;
mod free_space;
mod ground;
mod health;
mod hit;
mod impact;
mod material;
mod plan;
mod reach;
mod rope;
mod shape;
#[cfg(test)]
#[path = "../../../tests/unit/sim/siege.rs"]
mod tests;
mod track;
mod unrest;
mod world;

pub use blast::Explosive;
pub use body::{BodyMotion, BodySpec, BodyState, Role};
pub use draft::Tipped;
pub use event::{Blast, Impact, SiegeEvent};
pub use ground::Ground;
pub use hit::{Cause, Hit, Kind};
pub use material::Material;
pub use plan::{Block, Plan};
pub use reach::{PossibleShots, ReachTraits};
pub use rope::{Rope, RopeSpan};
pub use shape::{Form, Shape};
pub use track::PatrolPath;
pub use world::{GRAVITY, Siege, ballistic};
