//! Health, and how hits take it away.

use glam::Vec2;

use super::impact::Approaches;
use super::{Impact, Role, Siege, SiegeEvent, Thing};
use crate::sim::Id;
use crate::time::Ticks;

/// Hits on one victim this close together are one collision, in which only the worst counts.
const ONE_COLLISION: Ticks = Ticks(10);
/// Slower bumps do no harm, by default: a fall of about three units.
const HARMLESS_SPEED: f32 = 20.0;
/// The drag of a body with no material.
const SOFT_DRAG: f32 = 0.35;

/// A game's own data about a body, and its say in what a hit does.
pub trait Kind: Copy + Send + Sync + 'static {
    /// The health that `hit` takes from `victim`, which is of this kind.
    fn damage(_victim: &Thing<Self>, hit: &Hit<Self>) -> f32 {
        hit.graded()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause<K> {
    Terrain,
    Thing(Thing<K>),
    /// With the body that blew up.
    Blast(Id),
    /// It fell into a pit or was knocked past a side, which always breaks it.
    LeftTheLevel,
}

/// One side of an impact, or a blast, as its victim feels it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit<K> {
    pub cause: Cause<K>,
    pub at: Vec2,
    pub speed: f32,
    pub strength: f32,
}

impl<K> Hit<K> {
    /// Damage that grows with strength, and is none for a small bump.
    pub fn graded(&self) -> f32 {
        let is_blast = matches!(self.cause, Cause::Blast(_));
        if is_blast || self.speed >= HARMLESS_SPEED { self.strength } else { 0.0 }
    }

    pub fn is_by_projectile(&self) -> bool {
        matches!(self.cause, Cause::Thing(Thing { role: Role::Projectile, .. }))
    }

    /// Each projectile and each blast is a collision of its own, however soon after another.
    fn culprit(&self) -> Option<Id> {
        match self.cause {
            Cause::Thing(Thing { role: Role::Projectile, id, .. }) | Cause::Blast(id) => Some(id),
            _ => None,
        }
    }
}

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
    fn take(&mut self, damage: f32, culprit: Option<Id>, now: Ticks) -> f32 {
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

impl<K: Kind> Siege<K> {
    pub(super) fn resolve(&mut self, impact: Impact<K>, before: &Approaches) {
        self.events.push(SiegeEvent::Impact(impact));
        let Impact { first, second, at, speed, strength, .. } = impact;
        let hit = |cause| Hit { cause, at, speed, strength };
        self.strike(first.id, hit(second.map_or(Cause::Terrain, Cause::Thing)));
        let Some(second) = second else { return };
        let damage = self.strike(second.id, hit(Cause::Thing(first)));

        // The solver bounced the projectile off a body that turned out to give way.
        if first.role == Role::Projectile
            && self.thing(second.id).is_none()
            && let Some(approach) = before.get(&first.id)
        {
            let drag = second.material().map_or(SOFT_DRAG, |material| material.properties().drag);
            let effort = (second.health / damage).min(1.0).sqrt();
            self.set_velocity(first.id, approach.velocity * (1.0 - drag * effort));
        }
    }

    /// Returns the damage that the game asked for, which may be more than was needed.
    pub(super) fn strike(&mut self, id: Id, hit: Hit<K>) -> f32 {
        let damage = self.thing(id).map_or(0.0, |victim| K::damage(&victim, &hit));
        if damage > 0.0 {
            let now = self.time;
            self.harm(id, hit.cause, hit.at, |health| health.take(damage, hit.culprit(), now));
        }
        damage
    }

    pub(super) fn leave_the_level(&mut self, thing: Thing<K>) {
        if thing.health.is_finite() {
            self.harm(thing.id, Cause::LeftTheLevel, thing.pos, |health| {
                health.hits += 1;
                std::mem::take(&mut health.left)
            });
        } else {
            self.remove(thing.id);
            self.events.push(SiegeEvent::Gone(thing));
        }
    }

    fn harm(&mut self, id: Id, cause: Cause<K>, at: Vec2, take: impl FnOnce(&mut Health) -> f32) {
        let damage = self.component_mut(id).map_or(0.0, take);
        let Some(victim) = self.thing(id).filter(|_| damage > 0.0) else { return };
        self.events.push(SiegeEvent::Hurt { victim, cause, at, damage });
        if victim.health <= 0.0 {
            self.events.push(SiegeEvent::Broken { victim, cause });
            self.wreck(id);
        }
    }
}
