//! All that a player can do to a round.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::games::slimes::content::TUNING;

/// What the player asks for on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// How the sling is held.
    pub pull: Option<Pull>,
    pub fire: Option<Pull>,
    pub split: bool,
    pub boulder: bool,
}

/// From the mouth to the pouch: within the sling's radius, and never up or to the right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec2", into = "Vec2")]
pub struct Pull(Vec2);

/// One from a file may be anything. One that was a pull must stay the same to the last bit.
impl From<Vec2> for Pull {
    fn from(offset: Vec2) -> Self {
        let nearest = Self::toward(offset);
        if nearest.0.abs_diff_eq(offset, 1e-4) { Self(offset) } else { nearest }
    }
}

impl From<Pull> for Vec2 {
    fn from(pull: Pull) -> Self {
        pull.0
    }
}

impl Pull {
    /// The nearest pull to a pointer at `offset` from the mouth.
    pub fn toward(offset: Vec2) -> Self {
        let offset = if offset.is_finite() { offset } else { Vec2::ZERO };
        Self(offset.min(Vec2::ZERO).clamp_length_max(TUNING.sling.radius))
    }

    /// The pull that shoots at `angle` radians above level, with `power` from 0 to 1.
    pub fn aimed(angle: f32, power: f32) -> Self {
        Self::toward(-Vec2::from_angle(angle) * power * TUNING.sling.radius)
    }

    pub fn offset(self) -> Vec2 {
        self.0
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(self.0.y.abs(), self.0.x.abs())
    }

    pub fn power(self) -> f32 {
        self.0.length() / TUNING.sling.radius
    }

    /// Letting go of a slack sling puts the shot back.
    pub fn is_slack(self) -> bool {
        self.0.length() < TUNING.sling.least_pull
    }

    pub fn velocity(self, top_speed: f32) -> Vec2 {
        -self.0 / TUNING.sling.radius * top_speed
    }
}
