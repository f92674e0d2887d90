//! What a letter of a map can stand for.

use glam::IVec2;
use serde::Deserialize;

use super::{
    Ambush, BossId, Condition, FindId, ItemId, Lever, MonsterId, PersonId, RegionId, Surge,
};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Thing {
    Monster(MonsterId),
    Boss(BossId),
    Person(PersonId),
    Item(ItemId),
    Chest(ItemId, u32),
    Gold(u32),
    Sign(String),
    Prop(String),
    Front(String),
    Door(Door),
    Lever(Lever),
    Ambush(Ambush),
    Surge(Surge),
    /// The name of the place round it.
    Landmark(String),
    /// Holds what `niches.ron` says, or nothing.
    Niche(String),
    #[serde(skip)]
    Start,
    #[serde(skip)]
    Coin,
    #[serde(skip)]
    Checkpoint,
    #[serde(skip)]
    Crystal,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub to: RegionId,
    pub label: String,
    #[serde(default)]
    pub sprite: Option<String>,
    #[serde(default)]
    pub when: Vec<Condition>,
    #[serde(default)]
    pub locked: Option<String>,
}

#[derive(Clone, Debug)]
pub struct MapThing {
    pub tile: IVec2,
    pub thing: Thing,
    pub id: FindId,
}

impl Thing {
    /// Whether it stays put, and can be used.
    pub fn is_fixture(&self) -> bool {
        use Thing::{Checkpoint, Chest, Crystal, Door, Gold, Person, Sign};
        matches!(self, Person(_) | Chest(..) | Gold(_) | Sign(_) | Door(_) | Checkpoint | Crystal)
            || matches!(self, Self::Lever(_) | Self::Ambush(Ambush { trial: true, .. }))
    }

    /// The one that its file names.
    pub fn sprite(&self) -> Option<&str> {
        match self {
            Self::Prop(name) | Self::Front(name) => Some(name),
            Self::Door(door) => door.sprite.as_deref(),
            Self::Lever(lever) => lever.sprite.as_deref(),
            _ => None,
        }
    }

    pub fn is_treasure(&self) -> bool {
        matches!(self, Self::Item(_) | Self::Chest(..) | Self::Gold(_))
    }
}
