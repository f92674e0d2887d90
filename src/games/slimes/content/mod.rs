//! What the files in `levels/slimes/` describe, and their checks.

mod air;
mod bodies;
pub mod campaign;
mod check;
mod count;
mod daily;
mod level;
mod piece;
mod review;
mod tuning;

pub use air::{Portal, Wind};
pub use bodies::{Patrol, Perch};
pub use count::Count;
pub use daily::{daily_card, daily_level};
pub use level::{Level, Mood};
pub use piece::{Ammo, Breed, Course, Need, Piece, Shot, SlimeTraits, shield_of};
pub use tuning::TUNING;
