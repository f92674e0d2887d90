//! Everything that is data: regions, story, items, foes and tuning, parsed once for all players.

mod art;
mod attack;
pub mod check;
mod foe;
mod item;
mod map;
mod region;
mod story;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/content.rs"]
mod tests;
mod tile;
mod tuning;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub use art::Art;
pub use attack::{Aim, Attack, Flight, Shape};
pub use foe::{Approach, BossKind, MonsterKind, Pose, Spot, Step};
pub use item::{Item, ItemKind, Technique, WeaponClass};
pub use map::{Arena, Placed};
pub use region::{Incident, Region, RegionKind, Thing, Weather};
pub use story::{Condition, Cutscene, Effect, Goal, Page, Person, Quest, Story, Talk};
pub use tile::TileKind;
pub use tuning::{TIERS, Tuning};

use crate::data::LEVELS;

/// The region where a new game starts.
pub const HOME: &str = "embun";

pub static CONTENT: LazyLock<Content> = LazyLock::new(Content::load);

/// Things of one sort, by id.
pub type Table<T> = BTreeMap<String, T>;

pub struct Content {
    pub attacks: Table<Attack>,
    pub bosses: Table<BossKind>,
    pub items: Table<Item>,
    pub monsters: Table<MonsterKind>,
    pub regions: Table<Arc<Region>>,
    pub shops: Table<Vec<String>>,
    pub story: Story,
    pub tuning: Tuning,
}

impl Content {
    fn load() -> Self {
        // `check` reports any region that is left out here.
        let files = LEVELS.list("semoga/regions", ".ron");
        let regions = files.iter().filter_map(|file| Region::parse(file).ok());
        Self {
            attacks: LEVELS.parse("semoga/attacks.ron"),
            bosses: LEVELS.parse("semoga/bosses.ron"),
            items: LEVELS.parse("semoga/items.ron"),
            monsters: LEVELS.parse("semoga/monsters.ron"),
            regions: regions.map(|region| (region.id.clone(), Arc::new(region))).collect(),
            shops: LEVELS.parse("semoga/shops.ron"),
            story: LEVELS.parse("semoga/story.ron"),
            tuning: LEVELS.parse("semoga/tuning.ron"),
        }
    }

    /// The wild region that `--level` knows by this number.
    pub fn wild(&self, tier: u32) -> Option<&Arc<Region>> {
        self.regions.values().find(|region| region.kind == RegionKind::Wild && region.tier == tier)
    }

    /// An item's name, or its id if there is no such item.
    pub fn item_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.items.get(id).map_or(id, |item| &item.name)
    }
}
