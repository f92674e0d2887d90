//! Ropes and chains, on rapier's rope joint.

use glam::Vec2;
use rapier2d::prelude::{ImpulseJointHandle, RigidBodyHandle, RopeJointBuilder};
use serde::Deserialize;

use super::body::Body;
use super::{Kind, Role, Siege, SiegeEvent};
use crate::sim::Id;
use crate::time::DT;

/// So that a swing dies down in a few seconds.
const SWING_DAMPING: f32 = 0.35;

/// A taut rope in a level file. `to` is on a body; `from` is on another, or else fixed.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rope {
    pub from: Vec2,
    pub to: Vec2,
    /// Projectiles cut ropes, but fly past chains.
    #[serde(default)]
    pub chain: bool,
}

/// A rope as it hangs now. It is slack if its ends are nearer than its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RopeSpan {
    pub from: Vec2,
    pub to: Vec2,
    pub length: f32,
    pub chain: bool,
}

/// The component of a rope.
#[derive(Clone, Copy, Debug)]
pub(super) struct RopeLink {
    joint: ImpulseJointHandle,
    /// Each end's body, and its place on it.
    ends: [(RigidBodyHandle, Vec2); 2],
    length: f32,
    chain: bool,
}

impl RopeSpan {
    pub fn nearest_to(&self, point: Vec2) -> Vec2 {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.length_squared();
        self.from + along * share.clamp(0.0, 1.0)
    }
}

impl<K: Kind> Siege<K> {
    pub fn ropes(&self) -> impl Iterator<Item = RopeSpan> {
        self.rope_links().map(|(_, _, span)| span)
    }

    pub(super) fn tie(&mut self, rope: Rope) {
        let ends = [rope.from, rope.to].map(|point| self.hold_at(point));
        let length = rope.from.distance(rope.to);
        let joint = RopeJointBuilder::new(length).local_anchor1(ends[0].1).local_anchor2(ends[1].1);
        let joint = self.physics.insert_impulse_joint(ends[0].0, ends[1].0, joint);
        if let Some(rigid) = self.physics.bodies.get_mut(ends[1].0) {
            rigid.set_linear_damping(SWING_DAMPING);
        }
        let id = self.ids.fresh();
        let entity = self.entities.spawn((id, RopeLink { joint, ends, length, chain: rope.chain }));
        self.index.insert(id, entity);
    }

    fn hold_at(&self, point: Vec2) -> (RigidBodyHandle, Vec2) {
        let on_body = self.things().find(|thing| thing.shape.contains(point - thing.pos));
        on_body
            .and_then(|thing| Some((self.component::<Body>(thing.id)?.handle, point - thing.pos)))
            .unwrap_or((self.terrain, point))
    }

    /// Takes away the ropes that hold a body.
    pub(super) fn untie(&mut self, id: Id) {
        let Some(body) = self.component::<Body>(id) else { return };
        let held =
            self.rope_links().filter(|(_, tie, _)| tie.ends.iter().any(|end| end.0 == body.handle));
        for (rope, tie, _) in held.collect::<Vec<_>>() {
            self.remove_rope(rope, tie);
        }
    }

    pub(super) fn cut_ropes(&mut self) {
        let mut cuts = Vec::new();
        for (rope, tie, span) in self.rope_links().filter(|(_, tie, _)| !tie.chain) {
            let mut shots = self.things().filter(|thing| thing.role == Role::Projectile);
            let cut = shots.find_map(|shot| {
                let at = span.nearest_to(shot.pos);
                let reach = (shot.shape.size.x / 2.0).max(shot.vel.length() * DT / 2.0);
                (at.distance(shot.pos) <= reach).then_some(at)
            });
            cuts.extend(cut.map(|at| (rope, tie, at)));
        }
        for (rope, tie, at) in cuts {
            self.remove_rope(rope, tie);
            self.events.push(SiegeEvent::RopeCut { at });
        }
    }

    fn remove_rope(&mut self, rope: Id, tie: RopeLink) {
        self.physics.remove_impulse_joint(tie.joint);
        self.despawn(rope);
        let load = tie.ends[1].0;
        if self.physics.impulse_joints_with(load).next().is_none()
            && let Some(rigid) = self.physics.bodies.get_mut(load)
        {
            rigid.set_linear_damping(0.0);
        }
    }

    fn rope_links(&self) -> impl Iterator<Item = (Id, RopeLink, RopeSpan)> {
        let mut ties: Vec<_> =
            self.entities.query::<(&Id, &RopeLink)>().iter().map(|(&id, &tie)| (id, tie)).collect();
        ties.sort_by_key(|&(id, _)| id);
        ties.into_iter().filter_map(|(id, tie)| {
            let [from, to] = tie.ends.map(|(handle, local)| {
                self.physics.bodies.get(handle).map(|rigid| rigid.position().transform_point(local))
            });
            Some((id, tie, RopeSpan { from: from?, to: to?, length: tie.length, chain: tie.chain }))
        })
    }
}
