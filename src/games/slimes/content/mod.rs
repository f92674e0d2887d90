//! What the files in `levels/slimes/` describe, and their checks.

pub mod campaign;
mod check;
mod level;
mod piece;
mod tuning;

pub use level::{Level, Mood};
pub use piece::{Ammo, Course, Piece, Shot, shield_of};
pub use tuning::TUNING;
