//! A match: a world that steps on one command for each fighter, and knows nothing of bots or screens.

mod building;
mod bullets;
mod command;
pub mod components;
mod damage;
mod entities;
mod event;
mod healing;
mod landing;
mod loot;
mod movement;
mod options;
mod records;
mod setup;
mod shield;
mod snapshot;
mod storm;
mod weapons;
mod zone;

use std::sync::Arc;

use hecs::{Component, World};

pub use command::{Aim, Command};
pub use components::{Bullet, Fate, Harm};
pub use event::{Event, HealingStep, HitResult};
pub use options::MatchOptions;
pub use records::{Fighter, Pickup};
pub use setup::{Entrant, MatchSetup, MatchStart};
pub use snapshot::{Outcome, Snapshot};
pub use storm::StormPhase;
pub use zone::Zone;

use self::components::{Alive, Recent};
use super::content::Arena;
use crate::sim::{Id, Ids, Random};
use crate::time::Ticks;

pub struct Match {
    pub arena: Arc<Arena>,
    pub world: World,
    pub ids: Ids,
    pub random: Random,
    time_left: Ticks,
    truce: Ticks,
    events: Vec<Event>,
    snapshot: Arc<Snapshot>,
}

impl Match {
    /// The world as the last step left it.
    pub fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    /// The same match with a change made to its snapshot, and with these `brains`.
    pub fn staged(
        &self,
        brains: impl IntoIterator<Item = impl Component>,
        change: impl FnOnce(&mut Snapshot),
    ) -> Self {
        let mut snapshot = self.snapshot.clone();
        change(Arc::make_mut(&mut snapshot));
        Self::restore(self.arena.clone(), snapshot, brains, self.ids.clone(), self.random.clone())
    }

    /// Plays one tick. Once the match is over, nothing more happens.
    pub fn step(&mut self, commands: &[(Id, Command)]) -> Vec<Event> {
        if !self.snapshot.is_over() {
            self.take_commands(commands);
            self.steer_parachutes();
            self.work_shields();
            self.use_medkits();
            self.move_bodies();
            self.drop_supplies();
            self.pick_up_loot();
            self.restock_boxes();
            self.build_boxes();
            self.use_weapons();
            self.fly_bullets();
            self.rage_storm();
            self.mend_armor();
            self.end_tick();
        }
        std::mem::take(&mut self.events)
    }

    /// A fighter that is given none stands still.
    fn take_commands(&mut self, commands: &[(Id, Command)]) {
        for (id, command, recent) in
            self.world.query_mut::<Alive<(&Id, &mut Command, &mut Recent)>>()
        {
            let given = commands.iter().find(|given| given.0 == *id);
            *command = given.map_or(Command::aiming(command.aim), |given| given.1);
            recent.loud.count_down();
            recent.attacker.take_if(|_| recent.shaken.is_zero());
            recent.shaken.count_down();
        }
    }

    fn end_tick(&mut self) {
        let before = self.snapshot.clone();
        self.time_left.count_down();
        self.events.extend(self.truce.count_down().then_some(Event::TruceOver));
        self.take_snapshot();
        self.events.extend(self.snapshot.storm_news(&before));
        if self.snapshot.is_showdown() && !before.is_showdown() {
            self.events.push(Event::Showdown);
        }
    }
}
