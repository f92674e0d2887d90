//! Levels that players make: one of them, a pack of them, and those that a player keeps.

mod drafts;
mod level;
mod library;
mod pack;
mod sketch;

pub use drafts::{Draft, Drafts};
pub use level::{LevelKey, MadeLevel, Verdict};
pub use library::{InstalledPacks, MadeBests, OwnLevels};
pub use pack::Pack;
pub use sketch::Sketch;
