//! What happened in a step, for the rules to score and the view to animate.

use glam::Vec2;

use super::{BodyState, Cause};
use crate::sim::Id;

/// Every [`BodyState`] in an event is a copy, so it can be read after the body is gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SiegeEvent<K> {
    /// Comes before any harm that it does.
    Impact(Impact<K>),
    /// `victim` is as the harm left it. `damage` is at most the health that it had.
    Hurt {
        victim: BodyState<K>,
        cause: Cause<K>,
        at: Vec2,
        damage: f32,
    },
    /// Follows the `Hurt` that took the last health; `victim.hits` says how many it took.
    Broken {
        victim: BodyState<K>,
        cause: Cause<K>,
    },
    /// Something that never breaks, such as a projectile, has left the level.
    Gone(BodyState<K>),
    RopeCut {
        at: Vec2,
    },
}

/// Two things meeting at speed, once for each separate collision. Resting and sliding are not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact<K> {
    /// The projectile, if there is one.
    pub first: BodyState<K>,
    /// `None` is the terrain.
    pub second: Option<BodyState<K>>,
    pub at: Vec2,
    /// Points from `second` to `first`.
    pub normal: Vec2,
    /// How fast they were closing.
    pub speed: f32,
    /// The energy of the collision, in health: reduced mass × speed² / 1000.
    pub strength: f32,
}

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
