//! The hero's numbers, and how foes and heroes grow from tier to tier.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Abilities, AttackId, ItemId, Technique, WeaponClass};
use crate::time::Ticks;

/// One for each wild region.
pub const TIERS: u32 = 7;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// What a new hero has.
    pub first_weapon: ItemId,
    pub first_items: Vec<ItemId>,
    pub first_gold: u32,
    pub base_hp: u32,
    pub points_per_level: u32,
    pub hp_per_point: u32,
    /// The share of a weapon's damage that each point of attack adds.
    pub damage_per_attack: f32,
    /// The defense that halves damage.
    pub halving_defense: f32,
    /// The experience for the next level is `a + b * level + c * level²`.
    pub level_curve: (u32, u32, u32),
    /// The hits that each rank of mastery takes, in all.
    pub mastery_hits: Vec<u32>,
    pub damage_per_rank: f32,
    pub speed_per_rank: f32,
    /// How long nothing can hurt the hero after a hit.
    pub mercy: Ticks,
    pub drinking: Ticks,
    /// What multiplies a blow on a foe that is braced, dazed, or weak to its weapon.
    pub braced: f32,
    pub dazed: f32,
    pub weakness: f32,
    /// In the order of [`Difficulty`].
    difficulties: [Handicap; 3],
    /// The attacks of two abilities, and of two charms.
    pub dash_cut: AttackId,
    pub shock: AttackId,
    pub thorns: AttackId,
    pub echo: AttackId,
    /// The damage of thorns, traps and falls at tier 1.
    pub hazard_damage: u32,
    /// The attacks of a stalactite, and of the sea.
    pub fang: AttackId,
    pub swell: AttackId,
    pub lightning: AttackId,
    pub techniques: BTreeMap<WeaponClass, Technique>,
    pub tiers: [Tier; TIERS as usize],
}

impl Tuning {
    pub fn handicap(&self, difficulty: Difficulty) -> &Handicap {
        &self.difficulties[difficulty as usize]
    }

    pub fn tier(&self, tier: u32) -> &Tier {
        &self.tiers[tier.clamp(1, TIERS) as usize - 1]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    /// Multiplies foes' HP.
    pub toughness: f32,
    /// Multiplies the damage of foes and hazards.
    pub menace: f32,
    /// The hero that `--level` gives: a level, a rank in every weapon, and his gear.
    pub level: u32,
    pub rank: usize,
    pub abilities: Abilities,
    pub gear: Vec<ItemId>,
    /// The level at which he usually meets its boss, and the highest rank that its foes can teach.
    pub boss_level: u32,
    pub top_rank: usize,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Harsh,
}

/// What a difficulty multiplies.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub about: String,
    pub taken: f32,
    pub dealt: f32,
    /// How long foes rest and reel.
    pub openings: f32,
}
