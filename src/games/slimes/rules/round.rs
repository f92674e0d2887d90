//! One try at a level: whose turn it is, the ammo, the score, and winning and losing.

use std::sync::Arc;

use glam::Vec2;

use super::{Ammo, Level, Piece, Pull, TUNING};
use crate::sim::siege::{Blast, Event, Fuses, Siege, Thing};
use crate::sim::{Id, Random, Stream};
use crate::time::Ticks;

const LONGEST_TURN: Ticks = Ticks::seconds(5.0);
const LONGEST_SETTLING: Ticks = Ticks::seconds(10.0);
/// Between an explosive slime's death and its blast.
const FUSE: Ticks = Ticks(12);
/// The world holds still this long on a kill.
const HIT_STOP: Ticks = Ticks(4);

/// What the player asks for on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    pub fire: Option<Pull>,
    pub split: bool,
    pub boulder: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Aiming,
    Flying,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    World(Event<Piece>),
    Fired(Pull),
    Split { at: Vec2 },
    LockedOn { at: Vec2 },
    Exploded(Blast),
    BoulderDropped,
}

/// What the score is made of. It stops once the level is decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub ammo_used: u32,
    pub kills: u32,
    pub blocks_broken: u32,
    pub used_boulder: bool,
}

impl Tally {
    pub const START: u32 = 100_000;
    pub const SHOT: u32 = 10_000;
    pub const KILL: u32 = 1_000;
    pub const BLOCK: u32 = 100;

    pub fn score(self) -> u32 {
        Self::START - Self::SHOT * self.ammo_used
            + Self::KILL * self.kills
            + Self::BLOCK * self.blocks_broken
    }
}

#[derive(Clone)]
pub struct Round {
    pub(super) level: Arc<Level>,
    pub(super) siege: Siege<Piece>,
    pub(super) random: Random,
    pub(super) happenings: Vec<Happening>,
    pub(super) tally: Tally,
    stage: Stage,
    since_shot: Ticks,
    hit_stop: Ticks,
    fuses: Fuses,
    sling: Id,
    next_shot: Id,
}

impl Round {
    pub fn new(level: Arc<Level>, seed: u64) -> Self {
        let mut siege = level.plan().build();
        Self {
            sling: siege.reserve_id(),
            next_shot: siege.reserve_id(),
            level,
            siege,
            random: Random::new(seed, Stream::Rules),
            happenings: Vec::new(),
            tally: Tally::default(),
            stage: Stage::Aiming,
            since_shot: Ticks::ZERO,
            hit_stop: Ticks::ZERO,
            fuses: Fuses::default(),
        }
    }

    pub fn step(&mut self, command: Command) -> Vec<Happening> {
        self.since_shot.count_up();
        if !self.is_decided() {
            self.obey(command);
        }
        if self.hit_stop.is_zero() {
            self.steer_shots();
            let events = self.siege.step();
            self.react(events);
            self.fuses.burn().into_iter().for_each(|blast| self.explode(blast));
            self.retire_shots();
        } else {
            self.hit_stop.count_down();
        }
        self.stage = self.next_stage();
        std::mem::take(&mut self.happenings)
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn siege(&self) -> &Siege<Piece> {
        &self.siege
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// What is left to shoot, in order.
    pub fn ammo(&self) -> impl Iterator<Item = Ammo> + use<> {
        self.level.ammo().into_iter().skip(self.tally.ammo_used as usize)
    }

    pub fn slimes(&self) -> impl Iterator<Item = Thing<Piece>> {
        self.siege.things().filter(|thing| thing.kind.is_slime())
    }

    pub fn sling_id(&self) -> Id {
        self.sling
    }

    /// The id that the shot in the sling keeps when it flies.
    pub fn next_shot_id(&self) -> Id {
        self.next_shot
    }

    pub fn is_settled(&self) -> bool {
        self.siege.is_at_rest() && self.fuses.is_empty()
    }

    fn obey(&mut self, command: Command) {
        if command.split {
            self.split();
        }
        if command.boulder {
            self.drop_boulder();
        }
        if let Some(pull) = command.fire.filter(|pull| !pull.is_slack())
            && let Some(ammo) = self.ammo().next().filter(|_| self.stage == Stage::Aiming)
        {
            let id = std::mem::replace(&mut self.next_shot, self.siege.reserve_id());
            self.launch(id, ammo, pull);
            self.tally.ammo_used += 1;
            self.since_shot = Ticks::ZERO;
            self.stage = Stage::Flying;
        }
    }

    pub(super) fn react(&mut self, events: Vec<Event<Piece>>) {
        self.happenings.extend(events.iter().copied().map(Happening::World));
        for event in events {
            match event {
                Event::Impact(impact) => self.shot_struck(&impact),
                Event::Broken { victim, .. } => self.count(&victim),
                Event::Hurt { .. } | Event::Gone(_) | Event::RopeCut { .. } => {}
            }
        }
    }

    fn count(&mut self, victim: &Thing<Piece>) {
        let counts = u32::from(!self.is_decided());
        let Piece::Slime { explosive, .. } = victim.kind else {
            self.tally.blocks_broken += counts;
            return;
        };
        self.tally.kills += counts;
        self.hit_stop = HIT_STOP;
        if explosive {
            self.fuses.light(FUSE, TUNING.explosive_slime.blast(victim.id, victim.pos));
        }
    }

    pub(super) fn explode(&mut self, blast: Blast) {
        self.siege.remove(blast.source);
        self.happenings.push(Happening::Exploded(blast));
        let events = self.siege.blast(blast);
        self.react(events);
    }

    fn next_stage(&self) -> Stage {
        match self.stage {
            Stage::Won | Stage::Lost => self.stage,
            // The last blast still earns its blocks.
            _ if self.slimes().next().is_none() => {
                if self.fuses.is_empty() {
                    Stage::Won
                } else {
                    Stage::Flying
                }
            }
            Stage::Flying if self.ammo().next().is_none() => {
                let is_over = self.is_settled() || self.since_shot >= LONGEST_SETTLING;
                if is_over { Stage::Lost } else { Stage::Flying }
            }
            Stage::Flying if self.since_shot < LONGEST_TURN && self.airborne().next().is_some() => {
                Stage::Flying
            }
            Stage::Aiming | Stage::Flying => Stage::Aiming,
        }
    }
}
