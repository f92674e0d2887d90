//! Maps, gear and tuning: the data that a match is made from.

pub mod check;
mod gear;
mod kinds;
pub mod level;
mod tuning;

pub use gear::{Gear, Gift};
pub use kinds::{Class, Difficulty, Weapon};
pub use level::{ARENAS, Arena, MapFile, Theme};
pub use tuning::{Skill, TUNING};
