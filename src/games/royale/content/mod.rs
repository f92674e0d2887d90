//! Maps, gear and tuning: the data that a match is made from.

mod catalog;
pub mod check;
mod gear;
mod kinds;
pub mod level;
mod tuning;
mod twist;

#[cfg(test)]
pub use catalog::CatalogId;
pub use gear::{Gear, Gift};
pub use kinds::{Class, Difficulty, Team, Weapon};
pub use level::{ARENAS, Arena, MapFile, Theme};
pub use tuning::{Skill, TUNING};
#[allow(unused_imports)]
pub use twist::Twist;
pub use twist::Twists;
