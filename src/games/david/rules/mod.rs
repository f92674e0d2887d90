//! The rules: a round of one level, stepped by one small command a tick.

mod camp;
mod command;
mod damage;
mod deeds;
mod event;
mod giant;
mod round;
mod score;
mod shoot;
#[cfg(test)]
#[path = "../../../../tests/unit/david/rules.rs"]
mod tests;
mod whirl;

pub use command::{Command, Grip};
pub use deeds::Deeds;
pub use event::Event;
pub use giant::{Giant, Guard};
pub use round::{Phase, Round};
pub use score::{Award, rock_bonus, score_ceiling};
pub use shoot::Shoot;
pub use whirl::{Whirl, WhirlState};
