//! A match: a world that steps on one command for each fighter, and knows nothing of bots or screens.

mod building;
mod command;
pub mod components;
mod damage;
mod entities;
mod event;
mod loot;
mod movement;
mod setup;
mod snapshot;
mod weapons;

use std::sync::Arc;

use hecs::World;

pub use command::{Aim, Command};
pub use components::Bullet;
pub use event::{Blow, Event};
#[allow(unused_imports)]
pub use setup::{Entrant, MatchSetup};
pub use snapshot::{Fighter, MatchOptions, Outcome, Pickup, Snapshot};

use self::components::Alive;
use super::content::Arena;
use crate::sim::{Id, Ids, Random};
use crate::time::Ticks;

pub struct Match {
    pub arena: Arc<Arena>,
    pub world: World,
    pub ids: Ids,
    pub random: Random,
    time_left: Ticks,
    events: Vec<Event>,
    snapshot: Arc<Snapshot>,
}

impl Match {
    /// The world as the last step left it.
    pub fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    /// Plays one tick. Once the match is over, nothing more happens.
    pub fn step(&mut self, commands: &[(Id, Command)]) -> Vec<Event> {
        if !self.snapshot.is_over() {
            self.take_commands(commands);
            self.move_bodies();
            self.pick_up_loot();
            self.build_boxes();
            self.use_weapons();
            self.fly_bullets();
            self.end_tick();
        }
        std::mem::take(&mut self.events)
    }

    /// A fighter that is given none stands still.
    fn take_commands(&mut self, commands: &[(Id, Command)]) {
        for (id, command) in self.world.query_mut::<Alive<(&Id, &mut Command)>>() {
            let given = commands.iter().find(|given| given.0 == *id);
            *command = given.map_or(Command::aiming(command.aim), |given| given.1);
        }
    }

    fn end_tick(&mut self) {
        let was_showdown = self.snapshot.is_showdown();
        self.time_left.count_down();
        self.take_snapshot();
        if self.snapshot.is_showdown() && !was_showdown {
            self.events.push(Event::Showdown);
        }
    }
}
