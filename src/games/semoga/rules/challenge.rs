//! Play outside the story, with a set hero and one life: a duel, the boss rush, a daily trial.
//! Each is a list of stages.

use glam::Vec2;
use hecs::Entity;

use super::progress::{Journal, Progress};
use super::{Attempt, Challenge, Duel, Event, Outcome, World, duel, spawn, switches, travel};
use crate::games::semoga::content::Difficulty;
use crate::sim::platform::{Side, Walker, tile_floor};
use crate::time::Ticks;

/// Between a boss's fall and what comes next.
const LULL: Ticks = Ticks::seconds(2.5);
/// From an arena's left gate.
const ENTRANCE: f32 = 3.0;
/// For each stage, and for each second that a win leaves on the clock.
const STAGE_POINTS: f32 = 5000.0;
const SECOND_POINTS: u64 = 20;
const COIN_POINTS: u64 = 25;

impl World {
    /// `None` for a challenge that makes no sense, as one from a damaged replay may not.
    pub fn of_challenge(challenge: Challenge) -> Option<Self> {
        let progress = Progress { hero: challenge.hero(), journal: Journal::default() };
        let mut world = Self::new(challenge.region(0)?, progress, 0);
        world.difficulty = match challenge {
            Challenge::Trial(plan) => plan.difficulty,
            _ => Difficulty::Normal,
        };
        begin_stage(
            &mut world,
            Attempt { challenge, stage: 0, outcome: Outcome::Open, lull: LULL },
        );
        Some(world)
    }

    /// Differs, very likely, if any rule or number that a run met does.
    pub fn checksum(&self) -> u64 {
        let (feet, hero) = (self.hero_body().feet, &self.progress.hero);
        let parts =
            [feet.x.to_bits(), feet.y.to_bits(), hero.hp, hero.hits(hero.class()), self.clock.0];
        parts
            .into_iter()
            .fold(self.score(), |sum, part| sum.wrapping_mul(1_000_003) ^ u64::from(part))
    }

    /// The story's, or that of a challenge: its stages, part of the last, coins, and time to spare.
    pub fn score(&self) -> u64 {
        let Some(Attempt { challenge, stage, outcome, .. }) = self.attempt else {
            return self.progress.score();
        };
        let part = match self.region.arena {
            Some(_) => self.boss().map_or(1.0, |(_, health)| 1.0 - health.share()),
            None => {
                let start = tile_floor(self.region.layout.start).x;
                ((self.hero_body().feet.x - start) / (self.land.map().size().x as f32 - start))
                    .max(0.0)
            }
        };
        let spare = (challenge.time_limit() - self.progress.journal.played).as_seconds() as u64;
        let coins = self.progress.journal.taken.iter().filter(|it| it.letter == '$').count() as u64;
        ((stage as f32 + part) * STAGE_POINTS) as u64
            + coins * COIN_POINTS
            + if outcome == Outcome::Won { spare * SECOND_POINTS } else { 0 }
    }
}

/// A stage with a boss is its arena alone.
fn begin_stage(world: &mut World, attempt: Attempt) {
    (world.attempt, world.tier) = (Some(attempt), attempt.challenge.tier());
    let Some((boss, arena)) = world.region.boss().zip(world.region.arena) else { return };
    let others = world.ecs.query_mut::<Entity>().into_iter().filter(|&it| it != world.hero);
    let others: Vec<_> = others.collect();
    world.remove(others);
    // The arena may have to be drained or opened first.
    world.progress.journal.taken.extend(world.region.layout.switches.iter().map(|it| it.id));
    switches::restore(world);
    spawn::boss(world, boss, Vec2::new(arena.right - ENTRANCE * 1.5, arena.floor));
    if let Ok((body, facing)) = world.ecs.query_one_mut::<(&mut Walker, &mut Side)>(world.hero) {
        (body.feet, *facing) = (Vec2::new(arena.left + ENTRANCE, arena.floor), Side::Right);
    }
    duel::turn_to(world, Duel::Fighting);
}

pub fn advance(world: &mut World) {
    let Some(attempt) = &mut world.attempt else { return };
    let is_cleared =
        world.exit.take().is_some() || world.duel == Duel::Spoils && attempt.lull.count_down();
    let is_last = attempt.stage + 1 == attempt.challenge.stages();
    attempt.outcome = match world.progress.hero.hp {
        _ if is_cleared && is_last => Outcome::Won,
        0 => Outcome::Fell,
        _ if world.progress.journal.played >= attempt.challenge.time_limit() => Outcome::OutOfTime,
        _ => Outcome::Open,
    };
    if attempt.outcome != Outcome::Open {
        return world.events.push(Event::ChallengeEnded);
    }
    let next = Attempt { stage: attempt.stage + 1, lull: LULL, ..*attempt };
    if let Some(region) = is_cleared.then(|| next.challenge.region(next.stage)).flatten() {
        let hero = &mut world.progress.hero;
        hero.heal(hero.max_hp() / 2);
        travel::enter(world, region, None);
        begin_stage(world, next);
    }
}
