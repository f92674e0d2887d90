//! The rules: a round of one level, stepped by one small command a tick.

mod camp;
mod giant;
mod level;
mod piece;
mod reach;
mod round;
mod score;
#[cfg(test)]
#[path = "../../../../tests/unit/david/rules.rs"]
mod tests;
mod tuning;
mod whirl;

pub use giant::{Giant, Guard};
pub use level::{Level, Prop, Region};
pub use piece::{Enemy, Piece, Rock, Smashup};
pub use round::{Command, Grip, Happening, Phase, Round};
pub use score::{Award, Par, rock_bonus};
pub use tuning::TUNING;
pub use whirl::{Swing, Whirl};
