//! The numbers of the game, read from `levels/royale/tuning.ron`.

use std::sync::LazyLock;

use fnv::FnvHashMap;
use glam::Vec2;
use serde::Deserialize;

use super::kinds::{Class, Difficulty, Weapon};
use crate::data::LEVELS;
use crate::sim::platform::Physique;
use crate::time::Ticks;

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| LEVELS.parse("royale/tuning.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub physique: Physique,
    classes: FnvHashMap<Class, ClassStats>,
    weapons: FnvHashMap<Weapon, WeaponStats>,
    pub boxes: Boxes,
    pub points: Points,
    /// Bots fire at nobody, and the aim snaps to nobody, who is farther than this on either axis.
    pub fair_reach: Vec2,
    normal: Challenge,
    hardcore: Challenge,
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
pub struct Boxes {
    pub stock: u32,
    pub health: u32,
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
pub struct Challenge {
    pub fighters: usize,
    pub time: Ticks,
    /// The share of a map's places for gear that have some.
    pub gear: f32,
    pub score_percent: u32,
    pub skill: Skill,
}

/// How well a bot fights.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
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
    pub fn challenge(self) -> &'static Challenge {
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
