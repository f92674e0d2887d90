//! One try at a level: whose turn it is, the ammo, the score, and winning and losing.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Command, Event, Pull, Score};
use crate::games::slimes::content::{Ammo, Count, Level, Piece};
use crate::games::sling::level::SlingLevel;
use crate::games::sling::rules::{Outcome, Rules, Tally, Tempo};
use crate::sim::siege::{Blast, BodyState, Cause, Siege, SiegeEvent};
use crate::sim::{Id, Random, Stream};
use crate::time::Ticks;

const LONGEST_TURN: Ticks = Ticks::seconds(5.0);
const LONGEST_SETTLING: Ticks = Ticks::seconds(10.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The level is named, and takes no commands.
    Intro,
    Aiming,
    Flying,
    /// One of a daily's sieges is over, won or not, and another follows.
    Interval,
    Won,
    Lost,
}

/// How one siege has gone.
#[derive(Clone)]
pub struct SiegeRecord {
    pub kills_by_shot: Vec<u32>,
    pub is_taken: bool,
}

#[derive(Clone)]
pub struct Round {
    pub(super) level: Arc<Level>,
    pub(super) siege: Siege<Piece>,
    pub(super) random: Random,
    pub(super) events: Vec<Event>,
    pub(super) score: Score,
    pub(super) tempo: Tempo,
    pub(super) tally: Tally,
    /// What only this game counts.
    pub(super) own_counts: BTreeMap<Count, u32>,
    pub(super) queen_hits: usize,
    kills_by_shot: Vec<u32>,
    earlier: Vec<SiegeRecord>,
    /// As this siege began.
    opening_score: Score,
    pub(super) phase: Phase,
    /// A slime that dies after the siege is decided doesn't count.
    is_taken: bool,
    age: Ticks,
    pull: Option<Pull>,
    since_shot: Ticks,
    sling: Id,
    next_shot: Id,
}

impl Rules for Round {
    type Level = Level;
    type Command = Command;
    type Event = Event;
    type Piece = Piece;

    fn new(level: Arc<Level>, seed: u64) -> Self {
        let mut siege = level.plan().build();
        Self {
            sling: siege.reserve_id(),
            next_shot: siege.reserve_id(),
            level,
            siege,
            random: Random::new(seed, Stream::Rules),
            events: Vec::new(),
            score: Score::default(),
            phase: Phase::Intro,
            is_taken: false,
            age: Ticks::ZERO,
            pull: None,
            since_shot: Ticks::ZERO,
            tempo: Tempo::default(),
            tally: Tally::default(),
            own_counts: BTreeMap::new(),
            queen_hits: 0,
            kills_by_shot: Vec::new(),
            earlier: Vec::new(),
            opening_score: Score::default(),
        }
    }

    fn step(&mut self, command: Command) -> Vec<Event> {
        self.since_shot.count_up();
        self.age.count_up();
        if self.is_playing() {
            self.obey(command);
        }
        if self.tempo.tick() {
            self.steer_shots();
            self.stir_the_air();
            let events = self.siege.step();
            self.react(events);
            self.siege.burn_fuses().into_iter().for_each(|blast| self.explode(blast));
            self.retire_shots();
            self.anticipate();
        }
        self.count_events();
        self.enter(self.next_phase());
        if self.phase == Phase::Interval && self.age >= Self::INTERVAL {
            self.march_on();
        }
        self.pull = command.pull.filter(|_| self.phase == Phase::Aiming);
        std::mem::take(&mut self.events)
    }

    fn siege(&self) -> &Siege<Piece> {
        &self.siege
    }

    fn age(&self) -> Ticks {
        self.age
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Won => Some(Outcome::Won),
            Phase::Lost => Some(Outcome::Lost),
            Phase::Intro | Phase::Aiming | Phase::Flying | Phase::Interval => None,
        }
    }

    fn is_cleared(&self) -> bool {
        self.slimes().next().is_none()
    }

    fn levels_behind(&self) -> usize {
        self.earlier.len()
    }
}

impl Round {
    pub const INTRO: Ticks = Ticks::seconds(2.0);
    pub const INTERVAL: Ticks = Ticks::seconds(3.0);

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether it takes commands.
    pub fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Aiming | Phase::Flying)
    }

    /// Whether this siege has ended, though a daily may go on to another.
    pub fn is_decided(&self) -> bool {
        matches!(self.phase, Phase::Interval | Phase::Won | Phase::Lost)
    }

    /// Whether this siege has ended with every slime dead.
    pub fn is_taken(&self) -> bool {
        self.is_taken
    }

    /// Whether nothing has been done in this siege.
    pub fn is_untouched(&self) -> bool {
        self.score == self.opening_score
    }

    /// How the sling is drawn, if a shot is in it.
    pub fn pull(&self) -> Option<Pull> {
        self.pull
    }

    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// For a script that sets up a scene.
    pub fn score_mut(&mut self) -> &mut Score {
        &mut self.score
    }

    /// Those that are behind, and this one.
    pub fn sieges(&self) -> Vec<SiegeRecord> {
        let own =
            SiegeRecord { kills_by_shot: self.kills_by_shot.clone(), is_taken: self.is_taken };
        [&self.earlier[..], &[own]].concat()
    }

    /// What is left to shoot, in order.
    pub fn ammo(&self) -> impl Iterator<Item = Ammo> + use<> {
        let used = self.score.ammo_used.saturating_sub(self.opening_score.ammo_used);
        self.level.ammo().into_iter().skip(used as usize)
    }

    pub fn sling_id(&self) -> Id {
        self.sling
    }

    /// The id that the shot in the sling keeps when it flies.
    pub fn next_shot_id(&self) -> Id {
        self.next_shot
    }

    fn obey(&mut self, command: Command) {
        if command.split {
            self.split();
        }
        if command.boulder {
            self.drop_boulder();
        }
        if let Some(pull) = command.fire.filter(|pull| !pull.is_slack())
            && let Some(ammo) = self.ammo().next().filter(|_| self.phase == Phase::Aiming)
        {
            let id = std::mem::replace(&mut self.next_shot, self.siege.reserve_id());
            self.launch(id, ammo, pull);
            self.score.ammo_used += 1;
            self.tally.note_shot();
            self.kills_by_shot.push(0);
            self.since_shot = Ticks::ZERO;
            self.enter(Phase::Flying);
        }
    }

    pub(super) fn react(&mut self, events: Vec<SiegeEvent<Piece>>) {
        self.events.extend(events.iter().copied().map(Event::World));
        for event in events {
            match event {
                SiegeEvent::Impact(impact) => self.shot_struck(&impact),
                SiegeEvent::Hurt { victim, cause, .. } if victim.kind.is_slime() => {
                    self.slime_hurt(&victim, cause);
                }
                SiegeEvent::Broken { victim, cause } => self.broken(&victim, cause),
                SiegeEvent::Hurt { .. } | SiegeEvent::Gone(_) | SiegeEvent::RopeCut { .. } => {}
            }
        }
    }

    fn broken(&mut self, victim: &BodyState<Piece>, cause: Cause<Piece>) {
        let counts = u32::from(!self.is_decided());
        match victim.kind {
            Piece::Slime(_) => {
                self.score.kills += counts;
                self.kills_by_shot.last_mut().into_iter().for_each(|kills| *kills += counts);
                self.slime_died(victim, cause);
            }
            Piece::Balloon => self.pop(victim, true),
            _ => self.score.blocks_broken += counts,
        }
    }

    pub(super) fn explode(&mut self, blast: Blast) {
        self.siege.remove(blast.source);
        self.events.push(Event::Exploded(blast));
        let events = self.siege.blast(blast);
        self.react(events);
    }

    fn march_on(&mut self) {
        let Some(next) = self.level.then.clone() else { return };
        let score = Score { earlier_sieges: self.score.earlier_sieges + 1, ..self.score };
        *self = Self {
            score,
            opening_score: score,
            earlier: self.sieges(),
            tally: std::mem::take(&mut self.tally),
            own_counts: std::mem::take(&mut self.own_counts),
            events: vec![Event::NextSiege],
            ..Self::new(next, self.random.seed())
        };
    }

    /// What follows the end of this siege. A daily is won only if all its sieges are.
    fn ending(&self) -> Phase {
        match self.level.then {
            Some(_) => Phase::Interval,
            None if self.is_cleared() && self.earlier.iter().all(|it| it.is_taken) => Phase::Won,
            None => Phase::Lost,
        }
    }

    fn enter(&mut self, phase: Phase) {
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.age = Ticks::ZERO;
            self.is_taken = self.is_decided() && self.is_cleared();
        }
    }

    fn next_phase(&self) -> Phase {
        match self.phase {
            Phase::Interval | Phase::Won | Phase::Lost => self.phase,
            Phase::Intro if self.age < Self::INTRO => Phase::Intro,
            // The last blast still earns its blocks.
            _ if self.is_cleared() && self.siege.has_lit_fuse() => Phase::Flying,
            _ if self.is_cleared() => self.ending(),
            Phase::Flying if self.ammo().next().is_none() => {
                let is_over = self.siege.is_at_rest() || self.since_shot >= LONGEST_SETTLING;
                if is_over { self.ending() } else { Phase::Flying }
            }
            Phase::Flying if self.since_shot < LONGEST_TURN && self.airborne().next().is_some() => {
                Phase::Flying
            }
            Phase::Intro | Phase::Aiming | Phase::Flying => Phase::Aiming,
        }
    }
}
