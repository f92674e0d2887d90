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
    rocks: BTreeMap<Rock, RockTuning>,
    enemies: BTreeMap<Enemy, TargetTuning>,
    smashups: BTreeMap<Smashup, TargetTuning>,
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

impl Rock {
    pub fn tuning(self) -> &'static RockTuning {
        &TUNING.rocks[&self]
    }
}

impl Enemy {
    pub fn tuning(self) -> &'static TargetTuning {
        &TUNING.enemies[&self]
    }
}

impl Smashup {
    pub fn tuning(self) -> &'static TargetTuning {
        &TUNING.smashups[&self]
    }
}
