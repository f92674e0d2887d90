//! Tests that need the game's insides. Those that play it from outside are in `tests/royale/`.

mod balance;
mod bots;
mod player;
mod rules;
mod saves;
mod weapons;

use std::sync::Arc;

use super::rules::{Aim, Class, Command, Event, Fighter, Match, Settings, Snapshot};
use crate::games::royale::content::level::{Arena, MapFile, Theme};
use crate::sim::Id;
use crate::sim::platform::Side;

/// The fighter at `@`.
const ME: Id = Id(1);
/// The fighter at `S`.
const FOE: Id = Id(2);

/// A match of two on a small map, with a floor added under `rows`.
struct Scene(Match);

impl Scene {
    fn new(rows: &[&str], classes: [Class; 2]) -> Self {
        let mut rows: Vec<_> = rows.iter().map(|&row| row.to_owned()).collect();
        rows.push("#".repeat(rows[0].len()));
        let file =
            MapFile { title: "Test".into(), blurb: String::new(), theme: Theme::Jungle, rows };
        let settings = Settings { building: true, ..Settings::default() };
        Self(Match::new(Arc::new(Arena::new(file).unwrap()), settings, &classes, 1))
    }

    /// Sets the scene by editing a save.
    fn with(self, edit: impl FnOnce(&mut Snapshot)) -> Self {
        let mut saved = self.0.save();
        edit(&mut saved.snapshot);
        Self(saved.restore().unwrap())
    }

    fn upgraded(self, id: Id, upgrades: u32) -> Self {
        self.with(|snapshot| snapshot.fighters[id.0 as usize - 1].upgrades = upgrades)
    }

    fn now(&self) -> &Snapshot {
        self.0.snapshot()
    }

    fn get(&self, id: Id) -> Fighter {
        *self.now().fighter(id).unwrap()
    }

    /// Gives both fighters a command for `ticks`.
    fn play(&mut self, mine: Command, theirs: Command, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.0.step(&[(ME, mine), (FOE, theirs)])).collect()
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
