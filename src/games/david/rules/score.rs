//! What things pay.

use glam::Vec2;

use crate::games::david::content::{Level, Piece, Smashup, TUNING};
use crate::games::sling::level::SlingLevel;
use crate::sim::siege::{BodyState, SiegeEvent};

const FIRST_ROCK_BONUS: u32 = 5000;

/// What the unused rock at `index` pays: each doubles the one before.
pub fn rock_bonus(index: usize) -> u32 {
    FIRST_ROCK_BONUS.saturating_mul(2_u32.saturating_pow(index as u32))
}

/// If one rock could destroy everything. Awards are rounded up, so a tenth is added.
pub fn score_ceiling(level: &Level) -> u32 {
    let points: u32 = level.plan().build().things().map(|thing| Award::most_for(&thing)).sum();
    points + points / 10 + (0..level.rocks.len().saturating_sub(1)).map(rock_bonus).sum::<u32>()
}

/// Points, and where they were earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Award {
    pub at: Vec2,
    pub points: u32,
    /// What was destroyed; `None` is for damage alone.
    pub destroyed: Option<BodyState<Piece>>,
}

impl Award {
    /// All that is still to be earned from `thing`.
    pub fn most_for(thing: &BodyState<Piece>) -> u32 {
        let damage =
            if thing.health.is_finite() { thing.health * TUNING.points_per_damage } else { 0.0 };
        worth(thing) + damage as u32
    }

    pub(super) fn of(event: &SiegeEvent<Piece>) -> Option<Self> {
        let (at, points, destroyed) = match *event {
            SiegeEvent::Hurt { victim, .. } | SiegeEvent::Broken { victim, .. }
                if victim.kind == Piece::Smashup(Smashup::Lamb) =>
            {
                return None;
            }
            SiegeEvent::Hurt { victim, .. } if victim.kind == Piece::Smashup(Smashup::Target) => {
                return None;
            }
            SiegeEvent::Hurt { at, damage, .. } => (at, damage * TUNING.points_per_damage, None),
            SiegeEvent::Broken { victim, .. } => {
                (victim.pos, worth(&victim) as f32 / victim.hits.max(1) as f32, Some(victim))
            }
            _ => return None,
        };
        Some(Self { at, points: (points / 10.0).ceil() as u32 * 10, destroyed })
    }
}

fn worth(thing: &BodyState<Piece>) -> u32 {
    match thing.kind {
        Piece::Enemy(enemy, _) => enemy.tuning().points,
        Piece::Smashup(smashup) => smashup.tuning().points,
        Piece::Block | Piece::Rock(_) | Piece::Fixture(_) => {
            thing.material().and_then(|material| TUNING.blocks.get(&material)).map_or(0, |&pay| pay)
        }
    }
}
