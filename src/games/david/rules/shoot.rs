//! A visit to the target range: its clock, its targets, and the streak that multiplies their worth.

use super::Event;
use crate::games::david::content::{Piece, RangePlan, Smashup};
use crate::sim::Id;
use crate::sim::siege::Siege;
use crate::time::Ticks;

/// Between one set's last target and the next set.
const RESET: Ticks = Ticks::seconds(0.8);

#[derive(Clone, Debug)]
pub struct Shoot {
    plan: RangePlan,
    /// It runs from the first throw. Practice has none.
    pub time_left: Option<Ticks>,
    /// Throws in a row that have hit.
    pub streak: u32,
    pub best_streak: u32,
    pub hits: u32,
    /// Whether the latest throw has hit, once there is one.
    has_hit: Option<bool>,
    sets_shown: usize,
    until_next_set: Ticks,
}

impl Shoot {
    pub(super) fn new(plan: RangePlan, siege: &mut Siege<Piece>) -> Self {
        let mut shoot = Self {
            time_left: plan.seconds.map(Ticks::seconds),
            plan,
            streak: 0,
            best_streak: 0,
            hits: 0,
            has_hit: None,
            sets_shown: 0,
            until_next_set: Ticks::ZERO,
        };
        shoot.put_up_targets(siege);
        shoot
    }

    pub fn is_over(&self) -> bool {
        self.time_left.is_some_and(Ticks::is_zero)
    }

    /// What the latest hit was multiplied by.
    pub fn multiplier(&self) -> u32 {
        self.streak.min(self.plan.most_streak).max(1)
    }

    /// Only practice may pass over a set.
    pub(super) fn skip(&mut self, siege: &mut Siege<Piece>) {
        if self.time_left.is_none() {
            targets(siege).into_iter().for_each(|id| siege.wreck(id));
        }
    }

    /// Multiplies the awards among this tick's `events`.
    pub(super) fn step(&mut self, siege: &mut Siege<Piece>, events: &mut Vec<Event>) {
        for event in &mut *events {
            match event {
                Event::Thrown { .. } => {
                    let has_missed = self.has_hit.replace(false) == Some(false);
                    self.streak = if has_missed { 0 } else { self.streak };
                }
                Event::Scored(award) => {
                    self.streak += u32::from(self.has_hit.replace(true) != Some(true));
                    self.best_streak = self.best_streak.max(self.streak);
                    self.hits += 1;
                    award.points *= self.multiplier();
                }
                _ => {}
            }
        }
        if let Some(left) = self.time_left.as_mut().filter(|_| self.has_hit.is_some()) {
            left.count_down();
        }
        if self.until_next_set.count_down() {
            self.put_up_targets(siege);
            events.push(Event::TargetsUp);
        } else if self.until_next_set.is_zero() && targets(siege).is_empty() {
            self.until_next_set = RESET;
        }
    }

    fn put_up_targets(&mut self, siege: &mut Siege<Piece>) {
        for mark in self.plan.sets.iter().cycle().nth(self.sets_shown).into_iter().flatten() {
            let (piece, body) = mark.body();
            siege.spawn(piece, &body);
        }
        self.sets_shown += 1;
    }
}

fn targets(siege: &Siege<Piece>) -> Vec<Id> {
    let targets = siege.things().filter(|thing| thing.kind == Piece::Smashup(Smashup::Target));
    targets.map(|target| target.id).collect()
}
