//! Maps, gear, bots, twists and tuning: the data that a match is made from.

mod catalog;
pub mod check;
mod fixtures;
mod gear;
mod grounds;
mod kinds;
pub mod level;
mod perk;
mod persona;
mod tuning;
mod twist;

#[cfg(test)]
pub use catalog::CatalogId;
pub use fixtures::{CIRCUIT, CircuitRound, DAILIES};
pub use gear::{Gear, Gift};
pub use kinds::{Class, Difficulty, Team, Weapon};
pub use level::{ARENAS, Arena, MapFile, Theme};
pub use perk::{Perk, Perks, Tweaks, scaled};
pub use persona::{CharacterKind, Persona, ShieldAnswer};
pub use tuning::{Proficiency, TUNING};
pub use twist::{Twist, TwistKind, Twists};
