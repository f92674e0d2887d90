//! A match: a value that steps on one command for each fighter, and knows nothing of screens.

mod building;
mod combat;
mod command;
mod event;
mod fighter;
mod saved;
mod setup;
mod snapshot;

use std::sync::Arc;

use hecs::{Component, Entity, World};

pub use command::{Aim, Command};
pub use event::{Blow, Event};
pub use fighter::{Class, Fighter, Weapon};
pub use saved::SavedMatch;
pub use setup::{Difficulty, Settings};
pub use snapshot::{Bullet, Crate, Gear, Pickup, Snapshot};

use super::bot::Brain;
use crate::games::royale::content::level::Arena;
use crate::games::royale::content::tuning::TUNING;
use crate::sim::platform::{Terrain, overlap};
use crate::sim::{Id, Ids, Random};
use crate::time::Ticks;

/// Landings softer than this raise no dust.
const HARD_LANDING: f32 = 9.0;

pub struct Match {
    arena: Arc<Arena>,
    settings: Settings,
    /// Each entity has an [`Id`] and is a [`Fighter`] with its [`Brain`], a [`Bullet`], a
    /// [`Pickup`] or a [`Crate`].
    world: World,
    fallen: Vec<Fighter>,
    time_left: Ticks,
    ids: Ids,
    random: Random,
    events: Vec<Event>,
    /// The world as the last step left it.
    snapshot: Arc<Snapshot>,
}

impl Match {
    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    pub fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    /// Plays one tick. A fighter that is given no command is played by its bot, so people may
    /// come and go at any time. Once the match is over, nothing more happens.
    pub fn step(&mut self, given: &[(Id, Command)]) -> Vec<Event> {
        if self.snapshot.is_over() {
            return Vec::new();
        }
        let was_showdown = self.snapshot.is_showdown();
        let commands = self.gather_commands(given);
        self.move_fighters(&commands);
        self.collect_gear();
        self.build_boxes(&commands);
        self.use_weapons(&commands);
        self.fly_bullets();
        self.time_left.count_down();
        self.take_snapshot();
        if self.snapshot.is_showdown() && !was_showdown {
            self.events.push(Event::Showdown);
        }
        std::mem::take(&mut self.events)
    }

    fn gather_commands(&mut self, given: &[(Id, Command)]) -> Vec<(Entity, Command)> {
        let (snapshot, arena) = (&*self.snapshot, &*self.arena);
        let skill = &self.settings.difficulty.challenge().skill;
        let mut commands = Vec::with_capacity(snapshot.fighters.len());
        for (entity, me, brain) in self.world.query_mut::<(Entity, &Fighter, &mut Brain)>() {
            let command = match given.iter().find(|(id, _)| *id == me.id) {
                Some(&(_, command)) => {
                    brain.forget();
                    command
                }
                None => brain.think(me, snapshot, arena, skill),
            };
            commands.push((me.id, entity, command));
        }
        commands.sort_unstable_by_key(|&(id, ..)| id);
        commands.into_iter().map(|(_, entity, command)| (entity, command)).collect()
    }

    fn move_fighters(&mut self, commands: &[(Entity, Command)]) {
        let blocks = self.snapshot.blocks();
        let terrain = Terrain { map: &self.arena.tiles, blocks: &blocks };
        for &(entity, command) in commands {
            let Ok(fighter) = self.world.query_one_mut::<&mut Fighter>(entity) else { continue };
            fighter.aim = command.aim;
            let stepped = fighter.body.step(command.motion, &TUNING.physique, terrain);
            let (who, at) = (fighter.id, fighter.body.feet);
            if stepped.bounced {
                self.events.push(Event::Bounced { at });
            } else if stepped.jumped {
                self.events.push(Event::Jumped { who, at });
            } else if stepped.landed.is_some_and(|speed| speed > HARD_LANDING) {
                self.events.push(Event::Landed { who, at });
            }
        }
    }

    fn collect_gear(&mut self) {
        let mut taken = Vec::new();
        for (entity, fighter) in self.all::<Fighter>() {
            let body = fighter.body.bounds();
            let is_for_me = |pickup: &&Pickup| {
                overlap(&body, &pickup.bounds())
                    && fighter.can_use(pickup.gear)
                    && !taken.contains(&pickup.id)
            };
            let Some(pickup) = self.snapshot.pickups.iter().find(is_for_me) else { continue };
            let Ok(fighter) = self.world.query_one_mut::<&mut Fighter>(entity) else { continue };
            fighter.take(pickup.gear);
            taken.push(pickup.id);
            self.events.push(Event::Took { who: fighter.id, gear: pickup.gear, at: pickup.pos() });
        }
        taken.into_iter().for_each(|id| self.despawn(id));
    }

    fn take_snapshot(&mut self) {
        self.snapshot = Arc::new(Snapshot {
            settings: self.settings,
            time_left: self.time_left,
            fighters: self.copies(),
            fallen: self.fallen.clone(),
            bullets: self.copies(),
            pickups: self.copies(),
            boxes: self.copies(),
        });
    }

    /// Every entity of one kind, oldest first.
    fn all<T: Component + Copy>(&mut self) -> Vec<(Entity, T)> {
        let query = self.world.query_mut::<(&Id, Entity, &T)>().into_iter();
        let mut found: Vec<_> = query.map(|(&id, entity, &thing)| (id, entity, thing)).collect();
        found.sort_unstable_by_key(|&(id, ..)| id);
        found.into_iter().map(|(_, entity, thing)| (entity, thing)).collect()
    }

    fn copies<T: Component + Copy>(&mut self) -> Vec<T> {
        self.all().into_iter().map(|(_, thing)| thing).collect()
    }

    fn find_mut<T: Component>(&mut self, id: Id) -> Option<&mut T> {
        let mut query = self.world.query_mut::<(&Id, &mut T)>().into_iter();
        query.find(|(other, _)| **other == id).map(|(_, thing)| thing)
    }

    fn despawn(&mut self, id: Id) {
        let found = self.world.query_mut::<(Entity, &Id)>().into_iter().find(|e| *e.1 == id);
        if let Some((entity, _)) = found {
            self.world.despawn(entity).ok();
        }
    }
}
