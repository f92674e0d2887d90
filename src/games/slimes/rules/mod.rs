//! The rules of one level, in world units: a [`Command`] goes in each tick, and [`Event`]s come out.

mod air;
mod command;
mod damage;
mod event;
mod flight;
mod rating;
mod round;
mod score;
mod slimes;

pub use air::FreeFlight;
pub use command::{Command, Pull};
pub use event::Event;
pub use round::{Phase, Round, SiegeRecord};
pub use score::Score;
