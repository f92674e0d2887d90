//! Levels that players make: one of them, a pack of them, and those that a player keeps.

mod credit;
mod drafts;
mod level;
mod library;
mod pack;
mod published;
mod sketch;

pub use drafts::{Draft, Drafts};
pub use level::{LevelKey, MadeLevel, Verdict};
pub use library::{InstalledPacks, MadeBests, OwnLevels};
pub use pack::Pack;
pub use published::{
    Category, GalleryNews, GalleryPage, GalleryQuery, GalleryRequest, Listing, OpenedLevel,
    PublishedId, RemixOrigin,
};
pub use sketch::Sketch;
