//! The figures that set how the game feels, from `levels/slimes/tuning.ron`.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use crate::data::LEVELS;
use crate::sim::siege::{BodySpec, Explosive};

pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| LEVELS.parse("slimes/tuning.ron"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub sling: SlingTuning,
    pub shot: Ball,
    pub boulder: Ball,
    pub slime_size: Vec2,
    pub lethal_landing: f32,
    pub lethal_block: f32,
    pub bomb: Explosive,
    pub explosive_slime: Explosive,
    pub split_angle: f32,
    pub homing: Homing,
    pub barrier_bounce: f32,
    pub balloon: BalloonTuning,
    pub portal: PortalTuning,
    pub twin: TwinTuning,
    pub queen_size: Vec2,
    pub bonus_stars: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BalloonTuning {
    pub radius: f32,
    pub mass: f32,
    pub lift: f32,
    pub rising_speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortalTuning {
    pub radius: f32,
    pub top_speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwinTuning {
    pub size: Vec2,
    pub hop: Vec2,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlingTuning {
    pub radius: f32,
    pub least_pull: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub radius: f32,
    pub mass: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homing {
    pub after: f32,
    pub turn: f32,
    pub tightening: f32,
    pub acceleration: f32,
    pub top_speed: f32,
}

impl Ball {
    pub fn body(self, centre: Vec2, velocity: Vec2) -> BodySpec {
        BodySpec::projectile(centre, self.radius, self.mass, velocity)
    }
}

impl Homing {
    /// A missile's velocity after `seconds` more of turning along `wanted`.
    pub fn steer(&self, velocity: Vec2, wanted: Vec2, seeking_for: f32, seconds: f32) -> Vec2 {
        let (heading, speed) = (velocity.normalize_or(Vec2::X), velocity.length());
        let most = (self.turn + self.tightening * seeking_for) * seconds;
        let turn = libm::atan2f(heading.perp_dot(wanted), heading.dot(wanted)).min(most).max(-most);
        let faster = (speed + self.acceleration * seconds).min(self.top_speed.max(speed));
        Vec2::from_angle(turn).rotate(heading) * faster
    }
}
