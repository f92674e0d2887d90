//! The figures in `levels/david/tuning.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;
use strum::IntoStaticStr;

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
    /// The share of its speed that a rock keeps off a gong.
    pub gong_bounce: f32,
    /// For feats: the least angle of a lob, and the most power of a soft throw.
    pub lob: f32,
    pub soft: f32,
    pub duel: DuelTuning,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelTuning {
    /// One for each wound that Goliath can take.
    pub phases: [DuelPhase; 3],
    /// What he does on a wound, before the next phase's moves.
    pub wounded: Vec<DuelMove>,
    pub staggered: DuelMove,
    /// How much of his height is head, and how much is shin.
    pub head: f32,
    pub shins: f32,
    /// A slower stone to the shins doesn't stagger him.
    pub staggering_speed: f32,
    /// A throw this near in angle and in power to one that has just worked is the same throw.
    pub same_throw: (f32, f32),
    pub spear_flight: f32,
    pub duck: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelPhase {
    /// What he says as it opens, and then what to do about it.
    pub words: [String; 2],
    /// Over and over.
    pub moves: Vec<DuelMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelMove {
    pub act: Act,
    pub seconds: f32,
    /// Toward David.
    #[serde(default)]
    pub speed: f32,
    /// Whether his shield is before his face.
    #[serde(default)]
    pub guard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Act {
    Stand,
    /// It ends the duel if it brings him to David.
    Stride,
    /// A stride that stops short of David.
    Charge,
    /// The spear leaves as it ends.
    WindUp,
    Reel,
    Stagger,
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
