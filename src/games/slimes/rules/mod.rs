//! The rules of one level, in world units. They know nothing of screens, pixels or sound.

mod flight;
mod level;
mod piece;
mod reach;
mod round;
mod sling;
mod tuning;

pub use level::{Level, Mood};
pub use piece::{Ammo, Course, Piece, Shot, shield_of};
pub use round::{Command, Happening, Round, Stage, Tally};
pub use sling::Pull;
pub use tuning::TUNING;
