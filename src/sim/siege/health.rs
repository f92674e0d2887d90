//! The health of whatever can break.

use crate::sim::Id;
use crate::time::Ticks;

/// Hits on one victim this close together are one collision, in which only the worst counts.
const ONE_COLLISION: Ticks = Ticks(10);

/// The component of whatever can break.
#[derive(Clone, Copy, Debug)]
pub(super) struct Health {
    pub left: f32,
    pub full: f32,
    pub hits: u32,
    pub latest: Option<Collision>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Collision {
    pub began: Ticks,
    culprit: Option<Id>,
    worst: f32,
}

impl Health {
    pub fn new(full: f32) -> Self {
        Self { left: full, full, hits: 0, latest: None }
    }

    /// Returns the health really lost.
    pub fn take(&mut self, damage: f32, culprit: Option<Id>, now: Ticks) -> f32 {
        let ongoing = self.latest.filter(|collision| {
            now - collision.began <= ONE_COLLISION
                && (culprit.is_none() || culprit == collision.culprit)
        });
        self.hits += u32::from(ongoing.is_none());
        let collision = ongoing.unwrap_or(Collision { began: now, culprit, worst: 0.0 });
        self.latest = Some(Collision { worst: collision.worst.max(damage), ..collision });
        let lost = (damage - collision.worst).max(0.0).min(self.left);
        self.left -= lost;
        lost
    }
}
