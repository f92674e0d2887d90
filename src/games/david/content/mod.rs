//! What the files in `levels/david/` describe, and their checks.

pub mod campaign;
mod check;
mod count;
pub mod daily;
mod fixture;
mod level;
mod piece;
mod range;
mod review;
pub mod story;
mod tuning;

pub use count::Count;
pub use fixture::Fixture;
pub use level::{Landscape, Level, Prop};
pub use piece::{Enemy, Fitting, Piece, Rock, Smashup};
pub use range::RangePlan;
pub use tuning::{Act, DuelMove, DuelPhase, TUNING};
