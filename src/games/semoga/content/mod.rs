//! Everything that is data: regions, story, items, foes and tuning, parsed once for all players.

mod ability;
mod attack;
mod charm;
pub mod check;
mod condition;
mod foe;
mod ids;
mod item;
mod level;
mod map;
mod movement;
mod niches;
mod person;
mod review;
mod set_piece;
mod story;
mod switch;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/content.rs"]
mod tests;
mod thing;
mod tile;
mod trial;
mod tuning;
mod walls;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

pub use ability::{Abilities, Ability};
pub use attack::{Attack, AttackLook, AttackOrigin, Trajectory};
pub use charm::CharmEffect;
pub use condition::{Condition, Effect};
pub use foe::{Approach, BossKind, MonsterKind, MoveStep, Spot};
pub use ids::{
    AttackId, BossId, FindId, FlagId, ItemId, MonsterId, PersonId, QuestId, RegionId, SceneId,
    ShopId, region_files,
};
pub use item::{Charm, Item, ItemKind, Occasion, Peril, Technique, Wares, WeaponClass};
pub use level::{Incident, Region, RegionKind, Weather};
pub use map::BossFloor;
pub use movement::{Agility, Intent, Maneuver, Mover};
pub use person::{DialogueAnswer, Line, Person, Talk, Talker};
pub use review::{LABEL_COLUMNS, LANDMARK_COLUMNS, NOTICE_COLUMNS, WORLD_MAP_PIXELS};
pub use set_piece::{Ambush, Lever, Surge, TileShift};
pub use story::{ConditionalText, CutsceneScript, Goal, Page, Quest, Story};
pub use switch::{LandSwitch, SwitchKind};
pub use thing::{MapThing, Thing};
pub use tile::TileKind;
pub use trial::{TrialParts, TrialPlan};
pub use tuning::{Difficulty, TIERS, Tuning};

use crate::data::{LEVELS, Source};

pub static CONTENT: LazyLock<Content> = LazyLock::new(Content::load);

pub struct Content {
    pub attacks: BTreeMap<AttackId, Attack>,
    pub bosses: BTreeMap<BossId, BossKind>,
    pub items: BTreeMap<ItemId, Item>,
    pub monsters: BTreeMap<MonsterId, MonsterKind>,
    pub regions: BTreeMap<RegionId, Arc<Region>>,
    pub shops: BTreeMap<ShopId, Wares>,
    pub story: Story,
    pub trial: TrialParts,
    pub tuning: Tuning,
}

impl Content {
    #[expect(clippy::panic, reason = "no player, file or network can change built-in data")]
    fn load() -> Self {
        let parse = |file: Source| Region::parse(&file).unwrap_or_else(|fault| panic!("{fault}"));
        let regions = region_files().into_iter().map(parse);
        Self {
            attacks: LEVELS.parse("semoga/attacks.ron"),
            bosses: LEVELS.parse("semoga/bosses.ron"),
            items: LEVELS.parse("semoga/items.ron"),
            monsters: LEVELS.parse("semoga/monsters.ron"),
            regions: regions.filter_map(|region| Some((region.id?, Arc::new(region)))).collect(),
            shops: LEVELS.parse("semoga/shops.ron"),
            story: Story::load(),
            trial: LEVELS.parse("semoga/trial.ron"),
            tuning: LEVELS.parse("semoga/tuning.ron"),
        }
    }

    /// The wild region that `--level` knows by this number.
    pub fn wild(&self, tier: u32) -> Option<&Arc<Region>> {
        self.regions.values().find(|region| region.kind == RegionKind::Wild && region.tier == tier)
    }
}

/// Makes an id read as its entry, as in `item.price`.
macro_rules! entries {
    ($($id:ty => $entry:ty, $table:expr;)*) => {$(
        impl $id {
            pub fn entry(self) -> &'static $entry {
                &$table[&self]
            }
        }

        impl std::ops::Deref for $id {
            type Target = $entry;

            fn deref(&self) -> &$entry {
                self.entry()
            }
        }
    )*};
}

entries! {
    AttackId => Attack, CONTENT.attacks;
    BossId => BossKind, CONTENT.bosses;
    ItemId => Item, CONTENT.items;
    MonsterId => MonsterKind, CONTENT.monsters;
    PersonId => Person, CONTENT.story.people;
    QuestId => Quest, CONTENT.story.quests;
    RegionId => Arc<Region>, CONTENT.regions;
    SceneId => CutsceneScript, CONTENT.story.scenes;
    ShopId => Wares, CONTENT.shops;
}
