//! What changes a flight without being a body: winds and portals.

use glam::Vec2;
use serde::Deserialize;

use super::TUNING;

/// A box of air that pushes shots.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    pub at: Vec2,
    pub size: Vec2,
    /// In units a second squared, as gravity is.
    pub push: Vec2,
}

/// What flies in at `from` comes out at `to`, as fast as it was.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portal {
    pub from: Vec2,
    pub to: Vec2,
    /// Degrees anticlockwise from the right. Without one, things keep their own.
    #[serde(default)]
    pub heading: Option<f32>,
}

impl Wind {
    /// A wind that reaches the top of the level goes on above it, where lobs fly.
    pub fn push_at(&self, point: Vec2, level_height: f32) -> Vec2 {
        let inside = point.with_y(point.y.min(level_height)) - self.at;
        let is_in = inside.cmpge(Vec2::ZERO).all() && inside.cmple(self.size).all();
        if is_in { self.push } else { Vec2::ZERO }
    }
}

impl Portal {
    pub fn takes(&self, point: Vec2) -> bool {
        point.distance_squared(self.from) < TUNING.portal.radius.powi(2)
    }

    pub fn direction(&self) -> Option<Vec2> {
        self.heading.map(|degrees| Vec2::from_angle(degrees.to_radians()))
    }

    /// With a limit, or a fall from one end into the other would gain speed for ever.
    pub fn exit_velocity(&self, velocity: Vec2) -> Vec2 {
        let turned = self.direction().map_or(velocity, |direction| direction * velocity.length());
        turned.clamp_length_max(TUNING.portal.top_speed)
    }
}
