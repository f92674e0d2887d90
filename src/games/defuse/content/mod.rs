//! The game's data, from `levels/defuse/`: profiles, twists, tools, missions, sites and the wardrobe.

mod campaign;
mod daily;
pub mod options;
mod profile;
mod site;
mod tool;
mod twist;
pub mod wardrobe;

pub use campaign::{CAMPAIGN, Mission};
pub use daily::DailyBomb;
pub use profile::{Adjustment, Profile};
pub use site::{SiteId, TimeOfDay};
pub use tool::BombTool;
pub use twist::{BombTwist, BombTwists};
pub use wardrobe::{Appearance, Slot};
