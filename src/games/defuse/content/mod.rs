//! The game's data, from `levels/defuse/`: difficulty profiles, missions, sites and the wardrobe.

mod campaign;
pub mod options;
mod profile;
mod site;
pub mod wardrobe;

pub use campaign::{CAMPAIGN, Mission};
pub use profile::{Adjustment, Profile};
pub use site::{SiteId, TimeOfDay};
pub use wardrobe::{Appearance, Slot};
