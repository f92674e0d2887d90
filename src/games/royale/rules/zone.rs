//! The areas that a storm closes through.

use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub min: Vec2,
    pub max: Vec2,
}

impl Zone {
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn shrunk(self, margin: Vec2) -> Self {
        Self { min: self.min + margin, max: self.max - margin }
    }
}

/// A storm starts round the `whole` map, and ends round its `eye`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Storm {
    pub whole: Zone,
    pub eye: Zone,
}

impl Storm {
    /// Whether its numbers are ones that a map could have given it; for checking saves.
    pub fn is_sane(self) -> bool {
        let is_sane =
            |zone: Zone| zone.min.cmple(zone.max).all() && (zone.max - zone.min).length() < 1e4;
        is_sane(self.whole) && is_sane(self.eye)
    }

    /// The safe area when it has closed by `share`.
    pub fn closed_by(self, share: f32) -> Zone {
        let Self { whole, eye } = self;
        Zone { min: whole.min.lerp(eye.min, share), max: whole.max.lerp(eye.max, share) }
    }
}
