//! The target range, as `levels/david/range.ron` lays it out.

use glam::Vec2;
use serde::Deserialize;

use super::{Piece, Smashup};
use crate::sim::siege::{BodyMotion, BodySpec, PatrolPath};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RangePlan {
    /// Practice has no clock.
    pub seconds: Option<f32>,
    /// The most that a streak of hits multiplies a target's worth by.
    pub most_streak: u32,
    /// Each set of targets is put up when the last is down, and the first after the last.
    pub sets: Vec<Vec<RangeTarget>>,
}

/// One target.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RangeTarget {
    at: Vec2,
    #[serde(default)]
    path: Vec<Vec2>,
    #[serde(default = "PatrolPath::usual_speed")]
    speed: f32,
}

impl RangeTarget {
    pub fn body(&self) -> (Piece, BodySpec) {
        let tuning = Smashup::Target.tuning();
        let motion = BodyMotion::Driven(PatrolPath { stops: self.path.clone(), speed: self.speed });
        let body = BodySpec::target(self.at, tuning.size, tuning.health);
        (Piece::Smashup(Smashup::Target), BodySpec { motion, ..body })
    }
}
