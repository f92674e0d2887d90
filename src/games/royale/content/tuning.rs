//! The numbers of the game, read from `levels/royale/tuning.ron`.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use crate::data::LEVELS;
use crate::games::royale::rules::{Difficulty, Weapon};
use crate::sim::platform::Physique;
use crate::time::Ticks;

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| LEVELS.parse("royale/tuning.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub physique: Physique,
    pub health: u32,
    pub boss_health: u32,
    weapons: Weapons,
    pub boxes: Boxes,
    pub points: Points,
    /// Bots fire at nobody who is farther away than this on either axis.
    pub firing_reach: Vec2,
    normal: Challenge,
    hardcore: Challenge,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weapons {
    knife: WeaponStats,
    assault_rifle: WeaponStats,
    advanced_assault_rifle: WeaponStats,
    shotgun: WeaponStats,
    advanced_shotgun: WeaponStats,
    pistol: WeaponStats,
    advanced_pistol: WeaponStats,
    schaub_cannon: WeaponStats,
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

impl Weapon {
    pub fn stats(self) -> &'static WeaponStats {
        let weapons = &TUNING.weapons;
        match self {
            Self::Knife => &weapons.knife,
            Self::AssaultRifle => &weapons.assault_rifle,
            Self::AdvancedAssaultRifle => &weapons.advanced_assault_rifle,
            Self::Shotgun => &weapons.shotgun,
            Self::AdvancedShotgun => &weapons.advanced_shotgun,
            Self::Pistol => &weapons.pistol,
            Self::AdvancedPistol => &weapons.advanced_pistol,
            Self::SchaubCannon => &weapons.schaub_cannon,
        }
    }
}

impl Difficulty {
    pub fn challenge(self) -> &'static Challenge {
        match self {
            Self::Normal => &TUNING.normal,
            Self::Hardcore => &TUNING.hardcore,
        }
    }
}
