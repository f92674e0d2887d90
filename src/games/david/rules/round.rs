//! One try at a level: its phases, the row of rocks, and the score.

use std::sync::Arc;

use glam::Vec2;

use super::camp::Camp;
use super::{Command, Event, Grip, Swing, Whirl, rock_bonus};
use crate::games::david::content::{Level, Piece, Rock};
use crate::games::sling::rules::{Outcome, Rules};
use crate::sim::Id;
use crate::sim::siege::Siege;
use crate::time::Ticks;

/// The longest wait, from the last throw, for the world to come to rest.
const LONGEST_SETTLING: Ticks = Ticks::seconds(10.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    EmptySling,
    Loaded,
    Spinning,
    OutOfRocks,
    EndLevel,
    LoseLevel,
}

#[derive(Clone)]
pub struct Round {
    level: Arc<Level>,
    camp: Camp,
    whirl: Whirl,
    phase: Phase,
    /// The time spent in this phase.
    age: Ticks,
    thrown: usize,
    points: u32,
    is_cleared: bool,
    sling_id: Id,
    rock_id: Id,
    events: Vec<Event>,
}

impl Rules for Round {
    type Level = Level;
    type Command = Command;
    type Event = Event;
    type Piece = Piece;

    fn new(level: Arc<Level>, _seed: u64) -> Self {
        let mut camp = Camp::new(&level);
        Self {
            sling_id: camp.siege.reserve_id(),
            rock_id: camp.siege.reserve_id(),
            level,
            camp,
            whirl: Whirl::default(),
            phase: Phase::Start,
            age: Ticks::ZERO,
            thrown: 0,
            points: 0,
            is_cleared: false,
            events: Vec::new(),
        }
    }

    fn step(&mut self, command: Command) -> Vec<Event> {
        self.age.count_up();
        if command.next_level && self.can_next() {
            self.whirl.slacken();
            self.enter(Phase::EndLevel);
        }
        self.advance(command);
        if !self.is_over() {
            self.step_camp();
        }
        std::mem::take(&mut self.events)
    }

    fn siege(&self) -> &Siege<Piece> {
        &self.camp.siege
    }

    fn age(&self) -> Ticks {
        self.age
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::EndLevel => Some(Outcome::Won),
            Phase::LoseLevel => Some(Outcome::Lost),
            _ => None,
        }
    }

    fn is_cleared(&self) -> bool {
        self.is_cleared
    }
}

impl Round {
    pub const FLY_OVER: Ticks = Ticks::seconds(2.5);
    /// The tally pays the first unused rock after this long, and then one each `PAY`.
    pub const FIRST_PAY: Ticks = Ticks::seconds(0.7);
    pub const PAY: Ticks = Ticks::seconds(0.35);
    pub const RELOAD: Ticks = Ticks::seconds(1.5);

    fn advance(&mut self, command: Command) {
        match (self.phase, command.grip) {
            (Phase::Start, _) if command.skip_fly_over || self.age >= Self::FLY_OVER => {
                self.enter(Phase::EmptySling);
            }
            (Phase::EmptySling, _) if self.age >= Self::RELOAD => {
                self.events.extend(self.rocks().first().copied().map(Event::Loaded));
                self.enter(if self.rocks().is_empty() { Phase::OutOfRocks } else { Phase::Loaded });
            }
            (Phase::Loaded, Grip::Held(travel)) => {
                self.enter(Phase::Spinning);
                self.whirl.step(travel);
            }
            (Phase::Loaded, Grip::Loose) => self.whirl.step(0.0),
            (Phase::Spinning, Grip::Held(travel)) => self.whirl.step(travel),
            (Phase::Spinning, Grip::LetGo(ago)) if self.whirl.seen(ago).can_throw() => {
                self.throw(self.whirl.seen(ago));
            }
            (Phase::Loaded | Phase::Spinning, grip) => {
                self.events.extend((grip != Grip::Loose).then_some(Event::TooSlow));
                self.whirl.slacken();
                self.enter(Phase::Loaded);
            }
            (Phase::OutOfRocks, _) if !self.is_cleared && self.has_settled() => {
                self.enter(Phase::LoseLevel);
            }
            _ => {}
        }
    }

    fn has_settled(&self) -> bool {
        self.camp.siege.is_at_rest() || Self::RELOAD + self.age >= LONGEST_SETTLING
    }

    fn throw(&mut self, swing: Swing) {
        let Some(&rock) = self.rocks().first() else { return };
        let id = std::mem::replace(&mut self.rock_id, self.camp.siege.reserve_id());
        self.camp.throw(id, rock, self.level.sling() + swing.offset(), swing);
        self.thrown += 1;
        self.whirl = Whirl::default();
        self.events.push(Event::Thrown { id, swing });
        self.enter(Phase::EmptySling);
    }

    fn step_camp(&mut self) {
        let is_alarmed = self.thrown > 0 && self.phase != Phase::OutOfRocks;
        self.camp.step(is_alarmed, &mut self.events);
        let mut has_scored = false;
        for event in &self.events {
            if let Event::Scored(award) = event {
                self.points = self.points.saturating_add(award.points);
                has_scored = true;
            }
        }
        if has_scored && !self.is_cleared && self.camp.enemies().next().is_none() {
            self.is_cleared = true;
            self.events.push(Event::Cleared);
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, Ticks::ZERO);
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn camp(&self) -> &Camp {
        &self.camp
    }

    pub fn whirl(&self) -> &Whirl {
        &self.whirl
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The unused rocks in order, starting with any that is in the sling.
    pub fn rocks(&self) -> &[Rock] {
        self.level.rocks.get(self.thrown..).unwrap_or_default()
    }

    /// The rock in the sling, and where it is.
    pub fn loaded(&self) -> Option<(Rock, Vec2)> {
        let rock =
            self.rocks().first().filter(|_| matches!(self.phase, Phase::Loaded | Phase::Spinning));
        rock.map(|&rock| (rock, self.level.sling() + self.whirl.now().offset()))
    }

    /// The ids of the sling and of the rock that is in it, or will be next.
    pub fn ids(&self) -> (Id, Id) {
        (self.sling_id, self.rock_id)
    }

    pub fn has_thrown(&self) -> bool {
        self.thrown > 0
    }

    /// What the unused rocks paid; nothing until the level is ended.
    pub fn bonus(&self) -> u32 {
        if self.phase == Phase::EndLevel { self.worth_of_rocks() } else { 0 }
    }

    /// What the unused rocks would pay if the level were ended now.
    pub fn worth_of_rocks(&self) -> u32 {
        (0..self.rocks().len()).map(rock_bonus).sum()
    }

    /// How many of the unused rocks the tally has paid so far.
    pub fn rocks_paid(&self) -> usize {
        let is_paying = self.phase == Phase::EndLevel && self.age >= Self::FIRST_PAY;
        let paid = if is_paying { (self.age - Self::FIRST_PAY).frame(Self::PAY.0) + 1 } else { 0 };
        paid.min(self.rocks().len())
    }

    /// The score as far as the tally has counted it.
    pub fn shown_score(&self) -> u32 {
        self.points.saturating_add((0..self.rocks_paid()).map(rock_bonus).sum())
    }

    /// What the score would be if the level were ended now.
    pub fn closing_score(&self) -> u32 {
        self.points.saturating_add(self.worth_of_rocks())
    }

    pub fn score(&self) -> u32 {
        self.points.saturating_add(self.bonus())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn can_next(&self) -> bool {
        self.is_cleared && self.phase != Phase::Start && !self.is_over()
    }

    pub fn can_restart(&self) -> bool {
        self.has_thrown() && self.phase != Phase::EndLevel
    }
}
