//! The figures in `levels/david/tuning.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use super::{Enemy, Rock, Smashup};
use crate::data::LEVELS;
use crate::sim::siege::{Explosive, Material};

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| LEVELS.parse("david/tuning.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub whirl: WhirlTuning,
    rocks: Rocks,
    enemies: Enemies,
    smashups: Smashups,
    pub blocks: BTreeMap<Material, u32>,
    pub points_per_damage: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WhirlTuning {
    pub radius: f32,
    pub least_spin: f32,
    pub most_spin: f32,
    pub full_pace: f32,
    pub stroke: f32,
    /// How long the pointer's travel takes to reach the sling.
    pub smoothing: f32,
    /// How long the whirl keeps its energy.
    pub coasting: f32,
    pub easing: Vec<(f32, f32)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RockTuning {
    pub name: String,
    pub radius: f32,
    pub mass: f32,
    /// Its share of the speed that the spin gives.
    pub pace: f32,
    /// More of its kind fly beside it, this far off the tangent.
    #[serde(default)]
    pub fan: Vec<f32>,
    #[serde(default)]
    pub burst: Option<Explosive>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetTuning {
    pub size: Vec2,
    pub health: f32,
    /// What it pays when one hit destroys it.
    pub points: u32,
    #[serde(default)]
    pub burst: Option<Explosive>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rocks {
    smooth: RockTuning,
    heavy: RockTuning,
    flint: RockTuning,
    ember: RockTuning,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Enemies {
    scout: TargetTuning,
    soldier: TargetTuning,
    shield: TargetTuning,
    goliath: TargetTuning,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Smashups {
    jar: TargetTuning,
    chest: TargetTuning,
    idol: TargetTuning,
    oil: TargetTuning,
}

impl Rock {
    pub fn tuning(self) -> &'static RockTuning {
        match self {
            Self::Smooth => &TUNING.rocks.smooth,
            Self::Heavy => &TUNING.rocks.heavy,
            Self::Flint => &TUNING.rocks.flint,
            Self::Ember => &TUNING.rocks.ember,
        }
    }
}

impl Enemy {
    pub fn tuning(self) -> &'static TargetTuning {
        match self {
            Self::Scout => &TUNING.enemies.scout,
            Self::Soldier => &TUNING.enemies.soldier,
            Self::Shield => &TUNING.enemies.shield,
            Self::Goliath => &TUNING.enemies.goliath,
        }
    }
}

impl Smashup {
    pub fn tuning(self) -> &'static TargetTuning {
        match self {
            Self::Jar => &TUNING.smashups.jar,
            Self::Chest => &TUNING.smashups.chest,
            Self::Idol => &TUNING.smashups.idol,
            Self::Oil => &TUNING.smashups.oil,
        }
    }
}
