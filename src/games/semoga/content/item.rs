//! Things that the hero can carry, and how each class of weapon is used.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{AttackId, CharmEffect, ItemId};
use crate::gfx::Paint;
use crate::time::Ticks;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    pub kind: ItemKind,
    pub paint: Paint,
    /// What a shop asks.
    #[serde(default)]
    pub price: u32,
    /// It has a use, but the hero would never part with it.
    #[serde(default)]
    pub heirloom: bool,
    #[serde(default)]
    pub forged: Option<Recipe>,
    #[serde(default)]
    pub spoils: Option<Spoilage>,
    pub about: String,
}

/// What a smith asks for making an item.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub from: BTreeMap<ItemId, u32>,
    pub fee: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoilage {
    pub by: Peril,
    pub into: ItemId,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Peril {
    /// Any that hurts its bearer.
    Blow,
    Time(Ticks),
}

/// What a shop sells, and what it makes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wares {
    pub name: String,
    pub sells: Vec<ItemId>,
    #[serde(default)]
    pub forges: Vec<ItemId>,
}

impl Item {
    /// What a shop pays: always less than it asks.
    pub fn resale(&self) -> u32 {
        self.price / 2
    }

    pub fn weapon(&self) -> Option<(WeaponClass, u32)> {
        match self.kind {
            ItemKind::Weapon(class, damage) => Some((class, damage)),
            _ => None,
        }
    }
}

/// Declared in the order in which the bag lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum ItemKind {
    /// With its damage.
    Weapon(WeaponClass, u32),
    /// With its defense.
    Armour(u32),
    Charm(Charm),
    /// With the HP that it gives back.
    Potion(u32),
    Loot,
    /// Wanted by someone in the story.
    Keepsake,
    Material,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Charm {
    pub hp: u32,
    pub attack: u32,
    /// The percentage taken off the wait for a skill.
    pub haste: u32,
    pub effect: Option<CharmEffect>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum WeaponClass {
    Sword,
    Spear,
    Hammer,
    Bow,
    Staff,
}

/// How one class of weapon is used.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Technique {
    pub windup: Ticks,
    pub recovery: Ticks,
    /// The attacks that follow one another while the blows keep coming.
    pub combo: Vec<AttackId>,
    pub skill: Skill,
    /// Of two that fit a blow, the first is used.
    pub unlocks: Vec<MasteryMove>,
}

/// A technique that comes with a rank of mastery, and then takes the place of some plain blows.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MasteryMove {
    pub rank: usize,
    pub name: String,
    pub about: String,
    pub when: Occasion,
    pub attacks: Vec<AttackId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Occasion {
    AfterDodge,
    InTheAir,
    EveryThird,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: String,
    pub about: String,
    pub attacks: Vec<AttackId>,
    pub cooldown: Ticks,
    /// The speed at which it carries the hero ahead, unharmed.
    #[serde(default)]
    pub dash: f32,
}
