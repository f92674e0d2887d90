//! Explosions, and the fuses that delay them.

use glam::Vec2;
use serde::Deserialize;

use super::{Cause, Hit, Kind, Siege, SiegeEvent};
use crate::sim::Id;
use crate::time::Ticks;

/// What is left of a blast's push and strength at its rim.
const AT_THE_RIM: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    /// The body that blew up.
    pub source: Id,
    pub at: Vec2,
    pub radius: f32,
    /// The speed given to a body at the centre, unless it is heavy.
    pub push: f32,
    /// The strength of the hit at the centre.
    pub strength: f32,
}

/// What an explosive holds, in a game's tuning. The fields are those of its [`Blast`].
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    pub radius: f32,
    pub push: f32,
    pub strength: f32,
}

impl Charge {
    pub fn blast(self, source: Id, at: Vec2) -> Blast {
        let Self { radius, push, strength } = self;
        Blast { source, at, radius, push, strength }
    }
}

/// Blasts that are yet to go off, so that a chain of them can be followed by eye.
#[derive(Clone, Debug, Default)]
pub struct Fuses(Vec<(Ticks, Blast)>);

impl Fuses {
    pub fn light(&mut self, delay: Ticks, blast: Blast) {
        self.0.push((delay, blast));
    }

    /// Burns for one tick, and gives the blasts that are due.
    pub fn burn(&mut self) -> Vec<Blast> {
        self.0.extract_if(.., |(left, _)| left.count_down()).map(|(_, blast)| blast).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<K: Kind> Siege<K> {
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
