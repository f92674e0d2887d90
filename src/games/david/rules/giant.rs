//! Goliath. Only a stone to the head hurts him; each one brings him nearer, and warier.

use glam::Vec2;

use crate::games::david::content::{Enemy, Piece};
use crate::sim::Id;
use crate::sim::siege::Siege;
use crate::time::Ticks;

/// How much of his height is head.
pub const HEAD: f32 = 10.0;
const REELING: Ticks = Ticks::seconds(0.7);
const STRIDING: Ticks = Ticks::seconds(1.1);
const STRIDE_SPEED: f32 = 10.0;
/// He never walks nearer to David than this.
const NEAREST: f32 = 26.0;
/// Once wounded he guards his face at the end of every round of this length.
const GUARD_ROUND: Ticks = Ticks::seconds(5.0);
const GUARD_PER_WOUND: Ticks = Ticks::seconds(1.1);
const WARNING: Ticks = Ticks::seconds(0.7);

/// The health that one stone to the head takes.
pub fn wound() -> f32 {
    Enemy::Goliath.tuning().health / Giant::WOUNDS as f32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Down,
    /// About to go up.
    Rising,
    Up,
}

#[derive(Clone, Copy, Debug)]
pub struct Giant {
    pub id: Id,
    pub wounds: u32,
    pub since_wound: Ticks,
    /// Where he stands, or last stood.
    pub feet: Vec2,
}

impl Giant {
    /// How many stones to the head fell him.
    pub const WOUNDS: u32 = 3;

    pub(super) fn find(siege: &Siege<Piece>) -> Option<Self> {
        let body = siege.things().find(|thing| thing.kind.enemy() == Some(Enemy::Goliath))?;
        let feet = body.pos - Vec2::Y * body.shape.size.y / 2.0;
        Some(Self { id: body.id, wounds: 0, since_wound: Ticks::ZERO, feet })
    }

    pub fn has_fallen(self) -> bool {
        self.wounds >= Self::WOUNDS
    }

    pub fn is_reeling(self) -> bool {
        self.wounds > 0 && self.since_wound < REELING
    }

    pub fn is_striding(self) -> bool {
        (1..Self::WOUNDS).contains(&self.wounds)
            && (REELING..REELING + STRIDING).contains(&self.since_wound)
    }

    pub fn guard(self) -> Guard {
        let left = GUARD_ROUND - Ticks(self.since_wound.0 % GUARD_ROUND.0);
        let guarding = Ticks(GUARD_PER_WOUND.0 * self.wounds);
        match left {
            _ if self.wounds == 0 || self.has_fallen() => Guard::Down,
            left if left <= guarding => Guard::Up,
            left if left <= guarding + WARNING => Guard::Rising,
            _ => Guard::Down,
        }
    }

    pub(super) fn step(&mut self, siege: &mut Siege<Piece>, david: Vec2) {
        self.since_wound.count_up();
        let body = siege.thing(self.id);
        let wounds =
            body.map_or(Self::WOUNDS, |body| (body.wear * Self::WOUNDS as f32).round() as u32);
        if std::mem::replace(&mut self.wounds, wounds) != wounds {
            self.since_wound = Ticks::ZERO;
        }
        let Some(body) = body else { return };
        self.feet = body.pos - Vec2::Y * body.shape.size.y / 2.0;
        siege.set_kind(self.id, Piece::Enemy(Enemy::Goliath, self.guard() == Guard::Up));
        if self.is_striding() && self.feet.x - david.x > NEAREST {
            siege.set_velocity(self.id, body.vel.with_x(-STRIDE_SPEED));
        }
    }
}
