//! The numbers of the game, read from `levels/royale/tuning.ron`, which explains them.

use std::sync::LazyLock;

use fnv::FnvHashMap;
use glam::{FloatExt, Vec2};
use serde::Deserialize;

use super::gear::Gear;
use super::kinds::{Class, Difficulty, Weapon};
use super::persona::Character;
use crate::data::LEVELS;
use crate::sim::platform::Physique;
use crate::time::Ticks;

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| LEVELS.parse("royale/tuning.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub physique: Physique,
    pub low_gravity: Physique,
    classes: FnvHashMap<Class, ClassStats>,
    weapons: FnvHashMap<Weapon, WeaponStats>,
    pub shield: ShieldTuning,
    pub medkit: MedkitTuning,
    pub boxes: BoxTuning,
    pub landing: LandingTuning,
    pub storm: StormTuning,
    pub supplies: SupplyTuning,
    pub sight: SightTuning,
    pub melt_damage: u32,
    pub points: Points,
    pub fair_reach: Vec2,
    pub stand_in: Character,
    pub easy_mark: EasyMark,
    normal: DifficultyTuning,
    hardcore: DifficultyTuning,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassStats {
    pub health: u32,
    pub weapons: Vec<Weapon>,
    #[serde(default)]
    pub has_shield: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponStats {
    pub range: f32,
    pub damage: u32,
    pub cooldown: Ticks,
    #[serde(default)]
    pub speed: f32,
    #[serde(default = "one")]
    pub shots: u32,
    #[serde(default)]
    pub spread: f32,
    #[serde(default)]
    pub scatter: f32,
}

fn one() -> u32 {
    1
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShieldTuning {
    pub speed: f32,
    pub strength: u32,
    pub wear_raised: u32,
    pub wear_by_damage: u32,
    pub opening: Ticks,
    pub broken_opening: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MedkitTuning {
    pub heals: u32,
    pub takes: Ticks,
    pub speed: f32,
    pub most: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoxTuning {
    pub stock: u32,
    pub health: u32,
    pub restock: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LandingTuning {
    pub height: f32,
    pub apart: f32,
    pub speed: f32,
    pub dive_speed: f32,
    pub truce: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StormTuning {
    pub eye: Vec2,
    pub warning: Ticks,
    pub stages: Vec<StormStage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StormStage {
    pub from: f32,
    pub until: f32,
    pub closes: f32,
    pub damage: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SupplyTuning {
    pub gear: Gear,
    pub at: Vec<f32>,
    pub fall: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SightTuning {
    pub in_reeds: f32,
    pub in_darkness: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub elimination: u32,
    pub upgrade: u32,
    pub armor: u32,
}

/// What a difficulty means.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyTuning {
    pub fighters: usize,
    pub time: Ticks,
    pub gear: f32,
    pub upgrades_each: f32,
    pub medkits: usize,
    pub score_percent: u32,
    pub skill: Proficiency,
    pub kindness: Kindness,
}

/// How bots go easy at first.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kindness {
    pub skill: Proficiency,
    pub lasts: Ticks,
    pub fades_by: Ticks,
    pub lost_by_elimination: f32,
    pub among_bots: f32,
}

/// How bots treat someone who stands still.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EasyMark {
    pub after: Ticks,
    pub error: f32,
    pub reaction: Ticks,
    pub hunted_after: Ticks,
}

/// How well a bot fights.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proficiency {
    /// From first sight of an enemy to the first shot.
    pub reaction: Ticks,
    pub aim_error: f32,
    /// How much of a target's movement it allows for, from 0 to 1.
    pub lead: f32,
    /// It fires for about `burst`, then holds its fire for about `rest`.
    pub burst: Ticks,
    pub rest: Ticks,
    /// About how long it stops for, now and then, when nobody is in sight.
    pub halt: Ticks,
    /// How much longer than its reaction it waits to fire at someone new.
    pub hesitation: Ticks,
    /// Multiplies the time after which its character breaks off a fight.
    pub patience: f32,
    /// The least time between two retreats for its life.
    pub nerve: Ticks,
}

impl Proficiency {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        let between = |a: Ticks, b: Ticks| Ticks((a.0 as f32).lerp(b.0 as f32, share) as u32);
        Self {
            reaction: between(self.reaction, other.reaction),
            aim_error: self.aim_error.lerp(other.aim_error, share),
            lead: self.lead.lerp(other.lead, share),
            burst: between(self.burst, other.burst),
            rest: between(self.rest, other.rest),
            halt: between(self.halt, other.halt),
            hesitation: between(self.hesitation, other.hesitation),
            patience: self.patience.lerp(other.patience, share),
            nerve: between(self.nerve, other.nerve),
        }
    }
}

impl Class {
    pub fn stats(self) -> &'static ClassStats {
        &TUNING.classes[&self]
    }

    pub fn weapon(self, upgrades: u32) -> Weapon {
        self.stats().weapons.get(upgrades as usize).copied().unwrap_or(Weapon::Knife)
    }

    pub fn most_upgrades(self) -> u32 {
        self.stats().weapons.len().saturating_sub(1) as u32
    }
}

impl Weapon {
    pub fn stats(self) -> &'static WeaponStats {
        &TUNING.weapons[&self]
    }
}

impl Difficulty {
    pub fn challenge(self) -> &'static DifficultyTuning {
        match self {
            Self::Normal => &TUNING.normal,
            Self::Hardcore => &TUNING.hardcore,
        }
    }

    /// What `points` are worth.
    pub fn multiply(self, points: u32) -> u32 {
        points * self.challenge().score_percent / 100
    }
}
