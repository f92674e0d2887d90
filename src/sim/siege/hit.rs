//! One blow, as a game judges it.

use glam::Vec2;

use super::{BodyState, Role};
use crate::sim::Id;

/// Slower bumps do no harm, by default: a fall of about three units.
const HARMLESS_SPEED: f32 = 20.0;

/// A game's own data about a body, and its say in what a hit does.
pub trait Kind: Copy + Send + Sync + 'static {
    /// The health that `hit` takes from `victim`, which is of this kind.
    fn damage(_victim: &BodyState<Self>, hit: &Hit<Self>) -> f32 {
        hit.graded()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause<K> {
    Terrain,
    Thing(BodyState<K>),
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
        matches!(self.cause, Cause::Thing(BodyState { role: Role::Projectile, .. }))
    }

    /// Each projectile and each blast is a collision of its own, however soon after another.
    pub(super) fn culprit(&self) -> Option<Id> {
        match self.cause {
            Cause::Thing(BodyState { role: Role::Projectile, id, .. }) | Cause::Blast(id) => {
                Some(id)
            }
            _ => None,
        }
    }
}
