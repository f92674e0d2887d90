//! Tests that need the game's insides. Those that play it from outside are in `tests/royale/`.

mod arc;
mod balance;
mod bots;
mod loot;
mod perks;
mod player;
mod rules;
mod saves;
mod shield;
mod teams;
mod weapons;
mod windows;

use std::sync::Arc;

use super::bot::{self, Brain};
use super::content::{Arena, Class, MapFile, Perk, Persona, Theme, Twist};
use super::rules::{Aim, Command, Event, Fighter, Match, MatchOptions, MatchSetup, Snapshot};
use super::save::SavedMatch;
use crate::sim::Id;
use crate::sim::platform::{Motion, Side};
use crate::time::Ticks;

/// The fighter at `@`.
const ME: Id = Id(1);
/// The fighter at `S`.
const FOE: Id = Id(2);

pub fn start(arena: Arc<Arena>, options: MatchOptions, people: &[Class], seed: u64) -> Match {
    Match::new(MatchSetup { arena, options }, people, seed, Brain::new)
}

/// A match of two on a small map, with a floor added under `rows`.
struct Duel(Match);

impl Duel {
    fn new(rows: &[&str], classes: [Class; 2]) -> Self {
        let mut rows: Vec<_> = rows.iter().map(|&row| row.to_owned()).collect();
        rows.push("#".repeat(rows[0].len()));
        let file =
            MapFile { title: "Test".into(), blurb: String::new(), theme: Theme::Jungle, rows };
        let options = MatchOptions { building: true, ..MatchOptions::default() };
        Self(start(Arc::new(Arena::new(file).unwrap()), options, &classes, 1))
    }

    /// Sets it up by editing a save.
    fn with(mut self, edit: impl FnOnce(&mut Snapshot)) -> Self {
        let mut saved = SavedMatch::of(&mut self.0);
        edit(Arc::make_mut(&mut saved.snapshot));
        Self(saved.restore().unwrap())
    }

    fn upgraded(self, id: Id, upgrades: u32) -> Self {
        self.with(|snapshot| snapshot.fighters[id.0 as usize - 1].upgrades = upgrades)
    }

    /// With so many seconds of the match gone.
    fn at(self, seconds: f32) -> Self {
        self.with(|now| now.time_left = now.options.time() - Ticks::seconds(seconds))
    }

    fn perked(self, id: Id, key: &str) -> Self {
        self.with(|now| now.fighters[id.0 as usize - 1].perks.toggle(Perk::find(key).unwrap()))
    }

    /// Makes the foe this bot, with a gun.
    fn against(self, key: &str) -> Self {
        self.with(|now| {
            (now.fighters[1].persona, now.fighters[1].seat) = (Persona::find(key), None)
        })
        .upgraded(FOE, 1)
    }

    /// Leaves the foe to its bot.
    fn face(&mut self, mine: Command, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| bot::step(&mut self.0, &[(ME, mine)])).collect()
    }

    fn now(&self) -> &Snapshot {
        self.0.snapshot()
    }

    fn get(&self, id: Id) -> Fighter {
        *self.now().fighter(id).unwrap()
    }

    /// Gives both fighters a command for `ticks`.
    fn play(&mut self, mine: Command, theirs: Command, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| bot::step(&mut self.0, &[(ME, mine), (FOE, theirs)])).collect()
    }

    /// The foe stands still.
    fn act(&mut self, mine: Command, ticks: u32) -> Vec<Event> {
        self.play(mine, Command::default(), ticks)
    }

    /// Fires once to the right, and waits until the weapon is ready and its shots are spent.
    fn fire_once(&mut self) -> Vec<Event> {
        let mut events = self.act(fire(Side::Right), 1);
        events.extend(self.act(Command::default(), 60));
        events
    }
}

fn fire(side: Side) -> Command {
    Command { fire: true, aim: Aim::toward(side), ..Command::default() }
}

fn moving(motion: Motion) -> Command {
    Command { motion, ..Command::default() }
}

fn twisted(key: &str) -> MatchOptions {
    MatchOptions { twists: Twist::find(key).into_iter().collect(), ..MatchOptions::default() }
}
