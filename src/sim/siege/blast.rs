//! Explosions, and the fuses that delay them.

use glam::Vec2;
use serde::Deserialize;

use super::{Blast, Cause, Hit, Kind, Siege, SiegeEvent};
use crate::sim::Id;
use crate::time::Ticks;

/// What is left of a blast's push and strength at its rim.
const AT_THE_RIM: f32 = 0.4;

/// What an explosive holds, in a game's tuning. The fields are those of its [`Blast`].
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explosive {
    pub radius: f32,
    pub push: f32,
    pub strength: f32,
}

impl Explosive {
    pub fn blast(self, source: Id, at: Vec2) -> Blast {
        let Self { radius, push, strength } = self;
        Blast { source, at, radius, push, strength }
    }
}

impl<K: Kind> Siege<K> {
    /// Delays a blast, so that a chain of them can be followed by eye.
    pub fn light_fuse(&mut self, delay: Ticks, blast: Blast) {
        self.fuses.push((delay, blast));
    }

    /// Burns for one tick, and gives the blasts that are due.
    pub fn burn_fuses(&mut self) -> Vec<Blast> {
        self.fuses.extract_if(.., |(left, _)| left.count_down()).map(|(_, blast)| blast).collect()
    }

    pub fn has_lit_fuse(&self) -> bool {
        !self.fuses.is_empty()
    }

    /// Pushes and hits every body that has any part within the radius, behind cover or not.
    pub fn blast(&mut self, blast: Blast) -> Vec<SiegeEvent<K>> {
        for (id, body) in self.live_bodies().collect::<Vec<_>>() {
            let Some(rigid) = self.physics.bodies.get_mut(body.handle) else { continue };
            let at = body.shape.solid().project_point(rigid.position(), blast.at, true).point;
            let distance = at.distance(blast.at);
            if id == blast.source || distance > blast.radius {
                continue;
            }
            let share = 1.0 - (1.0 - AT_THE_RIM) * distance / blast.radius;
            let speed = blast.push * share;
            // A little lift, or the ground would swallow most of the push.
            let away = (rigid.translation() - blast.at).normalize_or(Vec2::Y) + Vec2::Y * 0.4;
            let lightness = (body.shape.area() / rigid.mass()).sqrt().min(1.0);
            let impulse = away.normalize_or(Vec2::Y) * speed * lightness * rigid.mass();
            rigid.apply_impulse_at_point(impulse, at.midpoint(rigid.translation()), true);
            let strength = blast.strength * share;
            self.strike(id, Hit { cause: Cause::Blast(blast.source), at, speed, strength });
        }
        std::mem::take(&mut self.events)
    }
}
