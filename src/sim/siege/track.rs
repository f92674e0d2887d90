//! The set path of a driven body.

use glam::Vec2;

use crate::time::Ticks;

/// A round trip at a steady speed: from the start through each stop, and straight back.
#[derive(Clone, Debug, PartialEq)]
pub struct PatrolPath {
    /// Measured from where the body starts.
    pub stops: Vec<Vec2>,
    pub speed: f32,
}

impl PatrolPath {
    pub fn offset_at(&self, time: Ticks) -> Vec2 {
        let length: f32 = self.legs().map(|(from, to)| from.distance(to)).sum();
        let mut left = (time.as_seconds() * self.speed) % length;
        for (from, to) in self.legs() {
            let leg = from.distance(to);
            if left < leg {
                return from.lerp(to, left / leg);
            }
            left -= leg;
        }
        Vec2::ZERO
    }

    /// For a file that gives none.
    pub fn usual_speed() -> f32 {
        8.0
    }

    pub fn is_still(&self) -> bool {
        self.speed == 0.0 || self.stops.iter().all(|&stop| stop == Vec2::ZERO)
    }

    /// The straight stretches of the trip, as offsets from the start.
    pub fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let stops = self.stops.iter().copied();
        [Vec2::ZERO].into_iter().chain(stops.clone()).zip(stops.chain([Vec2::ZERO]))
    }
}

/// The component of a driven body.
#[derive(Clone, Debug)]
pub(super) struct OnTrack {
    pub start: Vec2,
    pub track: PatrolPath,
}
