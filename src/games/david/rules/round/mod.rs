//! One try at a level: its phases, and the row of rocks.

mod queries;
mod rating;

use std::sync::Arc;

use super::camp::Camp;
use super::{Command, Deeds, Event, Giant, Grip, Shoot, Whirl, WhirlState};
use crate::games::david::content::{Level, Piece, TUNING};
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
    /// Rocks thrown, or lost to a spear.
    spent: usize,
    points: u32,
    is_cleared: bool,
    /// How much longer David keeps his head down.
    ducking: Ticks,
    deeds: Deeds,
    range: Option<Shoot>,
    /// In a raid, the rocks that each camp before this one took.
    earlier_camps: Vec<usize>,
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
            range: level.range.clone().map(|plan| Shoot::new(plan, &mut camp.siege)),
            level,
            camp,
            whirl: Whirl::default(),
            phase: Phase::Start,
            age: Ticks::ZERO,
            spent: 0,
            points: 0,
            is_cleared: false,
            ducking: Ticks::ZERO,
            deeds: Deeds::default(),
            earlier_camps: Vec::new(),
            events: Vec::new(),
        }
    }

    fn step(&mut self, command: Command) -> Vec<Event> {
        self.age.count_up();
        if command.next_level {
            self.move_on();
        }
        let grip = self.duck(command.duck).unwrap_or(command.grip);
        self.advance(grip, command.skip_fly_over);
        if !self.is_over() {
            self.step_camp();
            self.judge();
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

    fn levels_behind(&self) -> usize {
        self.earlier_camps.len()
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

    /// Next Level: to the tally, or a raid's next camp; in practice, to the next targets.
    fn move_on(&mut self) {
        let can_next = self.can_next();
        match (&mut self.range, self.level.then.clone()) {
            (Some(range), _) => range.skip(&mut self.camp.siege),
            _ if !can_next => {}
            (None, None) => self.end(Phase::EndLevel),
            (None, Some(next)) => {
                let earlier_camps = self.rocks_by_camp();
                let (points, deeds) = (self.closing_points(), std::mem::take(&mut self.deeds));
                *self = Self { points, deeds, earlier_camps, ..Self::new(next, 0) };
                self.events.push(Event::NextCamp);
            }
        }
    }

    /// The sling hangs loose while he is down.
    fn duck(&mut self, is_asked: bool) -> Option<Grip> {
        self.ducking.count_down();
        if is_asked && self.can_duck() {
            self.events.extend(self.ducking.is_zero().then_some(Event::Ducked));
            self.ducking = Ticks::seconds(TUNING.duel.duck);
        }
        self.is_ducking().then_some(Grip::Loose)
    }

    fn advance(&mut self, grip: Grip, skips_fly_over: bool) {
        match (self.phase, grip) {
            (Phase::Start, _) if skips_fly_over || self.age >= Self::FLY_OVER => {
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
            (Phase::OutOfRocks, _)
                if !self.is_cleared && self.range.is_none() && self.has_settled() =>
            {
                self.enter(Phase::LoseLevel);
            }
            _ => {}
        }
    }

    fn has_settled(&self) -> bool {
        self.camp.siege.is_at_rest() || Self::RELOAD + self.age >= LONGEST_SETTLING
    }

    fn throw(&mut self, swing: WhirlState) {
        let Some(&rock) = self.rocks().first() else { return };
        let id = std::mem::replace(&mut self.rock_id, self.camp.siege.reserve_id());
        self.camp.throw(id, rock, self.level.sling() + swing.offset(), swing);
        self.events.push(Event::Thrown { id, swing });
        if let Some(giant) = &mut self.camp.giant {
            giant.see(swing, &mut self.events);
        }
        self.spend_rock();
    }

    /// The range has no end of them.
    fn spend_rock(&mut self) {
        self.spent += usize::from(self.range.is_none());
        self.whirl = Whirl::default();
        self.enter(Phase::EmptySling);
    }

    fn step_camp(&mut self) {
        let is_alarmed = self.spent > 0 && self.phase != Phase::OutOfRocks;
        self.camp.step(is_alarmed, &mut self.events);
        if self.camp.giant.as_mut().is_some_and(Giant::take_landed_spear) {
            let has_struck = !self.is_ducking() && !self.rocks().is_empty();
            self.events.push(Event::SpearLanded { has_struck });
            if has_struck {
                self.spend_rock();
            }
        }
        if let Some(range) = &mut self.range {
            range.step(&mut self.camp.siege, &mut self.events);
        }
        let mut has_scored = false;
        for event in &self.events {
            self.deeds.note(event);
            if let Event::Scored(award) = event {
                self.points = self.points.saturating_add(award.points);
                has_scored = true;
            }
        }
        let can_clear = !self.is_cleared && self.range.is_none() && !self.deeds.has_hit_lamb;
        if has_scored && can_clear && self.camp.enemies().next().is_none() {
            self.is_cleared = true;
            self.camp.tempo.slow_down();
            self.events.push(Event::Cleared);
        }
    }

    /// The ends that come with rocks in hand.
    fn judge(&mut self) {
        if self.range.as_ref().is_some_and(Shoot::is_over) && !self.camp.has_rock_in_flight() {
            self.is_cleared = true;
            self.end(Phase::EndLevel);
        } else if self.is_overrun() {
            self.end(Phase::LoseLevel);
        }
    }

    /// For a script's `set`.
    pub fn stage_score(&mut self, points: u32) {
        self.points = points;
    }

    /// For a script's `set`: leaves the last so many of the level's rocks.
    pub fn stage_rocks(&mut self, count: usize) {
        self.spent = self.level.rocks.len().saturating_sub(count);
    }

    fn end(&mut self, phase: Phase) {
        self.whirl.slacken();
        self.enter(phase);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, Ticks::ZERO);
    }
}
