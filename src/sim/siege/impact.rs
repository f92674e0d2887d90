//! Turns rapier's contacts into separate impacts.

use std::collections::BTreeMap;

use glam::Vec2;
use rapier2d::prelude::{ColliderHandle, ContactPair};

use super::{Impact, Kind, Role, Siege};
use crate::sim::Id;
use crate::time::Ticks;

/// Slower contacts are resting, sliding or jitter.
const SLOWEST: f32 = 5.0;
/// The same two things meeting again this soon are still in one collision, unless it is harder.
const SAME_COLLISION: Ticks = Ticks(8);

/// A body's motion before the solver answered its contacts.
#[derive(Clone, Copy, Default)]
pub(super) struct PriorMotion {
    pub velocity: Vec2,
    spin: f32,
    centre: Vec2,
    inverse_mass: f32,
}

impl PriorMotion {
    fn velocity_at(self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.centre).perp() * self.spin
    }
}

pub(super) type PriorMotions = BTreeMap<Id, PriorMotion>;

impl<K: Kind> Siege<K> {
    pub(super) fn prior_motions(&self) -> PriorMotions {
        let prior = |(id, body): (Id, super::body::Body)| {
            let rigid = self.physics.bodies.get(body.handle)?;
            let inverse_mass = if rigid.is_dynamic() { rigid.mass().recip() } else { 0.0 };
            let (velocity, spin, centre) = (rigid.linvel(), rigid.angvel(), rigid.center_of_mass());
            Some((id, PriorMotion { velocity, spin, centre, inverse_mass }))
        };
        self.live_bodies().filter_map(prior).collect()
    }

    /// The new impacts of the step just taken, in a stable order.
    pub(super) fn impacts(&mut self, before: &PriorMotions) -> Vec<Impact<K>> {
        let pairs = self.physics.contact_pairs().filter(|pair| pair.has_any_active_contact());
        let mut impacts: Vec<_> = pairs.filter_map(|pair| self.measure(pair, before)).collect();
        let parties = |impact: &Impact<K>| (impact.first.id, impact.second.map(|thing| thing.id));
        impacts.sort_by(|a, b| parties(a).cmp(&parties(b)).then(b.speed.total_cmp(&a.speed)));

        let now = self.time;
        self.recent_impacts.retain(|_, (then, _)| now - *then <= SAME_COLLISION);
        impacts.retain(|impact| {
            let earlier =
                self.recent_impacts.get(&parties(impact)).map_or(0.0, |&(_, speed)| speed);
            self.recent_impacts.insert(parties(impact), (now, impact.speed.max(earlier)));
            impact.speed > earlier * 1.5
        });
        impacts
    }

    fn measure(&self, pair: &ContactPair, before: &PriorMotions) -> Option<Impact<K>> {
        let (one, two) = (self.owner(pair.collider1), self.owner(pair.collider2));
        // Debris has no prior motion, which keeps it out of all impacts.
        let prior =
            |id: Option<Id>| id.map_or(Some(PriorMotion::default()), |id| before.get(&id).copied());
        let (a, b) = (prior(one)?, prior(two)?);
        let pushing = pair
            .solver_manifolds()
            .iter()
            .filter(|manifold| manifold.points.iter().any(|point| point.data.impulse > 0.0));
        let contacts = pushing.flat_map(|manifold| {
            manifold.data.solver_contacts.iter().map(|contact| {
                let data = &manifold.data;
                let (p, q) = data.solver_contact_world_points(contact, &self.physics.bodies);
                let at = p.midpoint(q);
                ((a.velocity_at(at) - b.velocity_at(at)).dot(data.normal), at, data.normal)
            })
        });
        let (speed, at, normal) =
            contacts.filter(|contact| contact.0 >= SLOWEST).max_by(|a, b| a.0.total_cmp(&b.0))?;

        let (one, two) = (one.and_then(|id| self.thing(id)), two.and_then(|id| self.thing(id)));
        let rank = |thing: Option<super::BodyState<K>>| {
            thing.map(|thing| (thing.role == Role::Projectile, thing.id))
        };
        let (first, second, normal) =
            if rank(one) > rank(two) { (one?, two, -normal) } else { (two?, one, normal) };
        let reduced_mass = (a.inverse_mass + b.inverse_mass).max(1e-6).recip();
        let strength = reduced_mass * speed * speed / 1000.0;
        Some(Impact { first, second, at, normal, speed, strength })
    }

    /// `None` for terrain.
    fn owner(&self, collider: ColliderHandle) -> Option<Id> {
        let tag = self.physics.colliders.get(collider)?.user_data;
        (tag != 0).then_some(Id(tag as u32))
    }
}
