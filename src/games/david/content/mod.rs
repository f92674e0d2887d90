//! What the files in `levels/david/` describe, and their checks.

pub mod campaign;
mod check;
mod level;
mod piece;
pub mod story;
mod tuning;

pub use level::{Level, Par, Prop, Region};
pub use piece::{Enemy, Piece, Rock, Smashup};
pub use tuning::TUNING;
