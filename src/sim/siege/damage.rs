//! How impacts take health away.

use glam::Vec2;

use super::health::Health;
use super::impact::PriorMotions;
use super::{BodyState, Cause, Hit, Impact, Kind, Role, Siege, SiegeEvent};
use crate::sim::Id;

/// The drag of a body with no material.
const SOFT_DRAG: f32 = 0.35;

impl<K: Kind> Siege<K> {
    pub(super) fn resolve(&mut self, impact: Impact<K>, before: &PriorMotions) {
        self.events.push(SiegeEvent::Impact(impact));
        let Impact { first, second, at, speed, strength, .. } = impact;
        let hit = |cause| Hit { cause, at, speed, strength };
        self.strike(first.id, hit(second.map_or(Cause::Terrain, Cause::Thing)));
        let Some(second) = second else { return };
        let damage = self.strike(second.id, hit(Cause::Thing(first)));

        // The solver bounced the projectile off a body that turned out to give way.
        if first.role == Role::Projectile
            && self.thing(second.id).is_none()
            && let Some(prior) = before.get(&first.id)
        {
            let drag = second.material().map_or(SOFT_DRAG, |material| material.properties().drag);
            let effort = (second.health / damage).min(1.0).sqrt();
            self.set_velocity(first.id, prior.velocity * (1.0 - drag * effort));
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

    pub(super) fn leave_the_level(&mut self, thing: BodyState<K>) {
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
