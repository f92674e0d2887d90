//! Gongs and gates: they never break, and may move along a set path.

use glam::Vec2;
use serde::Deserialize;

use super::{Fitting, Piece, TUNING};
use crate::sim::siege::{BodyMotion, BodySpec, PatrolPath, Role, Shape};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub kind: Fitting,
    /// The bottom-left corner.
    pub at: Vec2,
    pub size: Vec2,
    /// The stops of a round trip, measured from where it starts.
    #[serde(default)]
    pub path: Vec<Vec2>,
    #[serde(default = "PatrolPath::usual_speed")]
    pub speed: f32,
}

impl Fixture {
    pub fn centre(&self) -> Vec2 {
        self.at + self.size / 2.0
    }

    pub fn track(&self) -> PatrolPath {
        PatrolPath { stops: self.path.clone(), speed: self.speed }
    }

    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let body = BodySpec::new(Role::Prop, Shape::rectangle(self.size), self.centre());
        let bounce = if self.kind == Fitting::Gong { TUNING.gong_bounce } else { 0.0 };
        let motion = BodyMotion::Driven(self.track());
        (Piece::Fixture(self.kind), BodySpec { motion, bounce, friction: 0.0, ..body })
    }
}
