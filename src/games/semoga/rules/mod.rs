//! The rules of one region: it steps on one command a tick and tells what happened.

mod boss;
mod casting;
mod combat;
mod event;
mod fixture;
mod foe;
mod hero;
mod land;
mod monster;
mod moves;
mod pickup;
pub mod progress;
mod strike;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/rules/mod.rs"]
mod tests;
mod voyage;

use std::sync::Arc;

use glam::{IVec2, Vec2};
use hecs::{Component, Entity};

pub use boss::Duel;
pub use event::Event;
pub use fixture::Fixture;
pub use foe::{Breed, Foe};
pub use hero::{Action, Command, Fighter};
pub use land::{Land, VENT_HEIGHT, VentState, is_gusting, vent_state};
pub use pickup::{Loot, Pickup};
pub use strike::{Strike, Team};

use self::progress::{Checkpoint, Journal, Progress};
use super::content::{Region, Thing};
use crate::sim::platform::{Physique, Side, Walker, tile_floor};
use crate::sim::{Id, Ids, Random, Stream};
use crate::time::Ticks;

/// Only what is this near the hero moves, so that a long region costs no more than a short one.
const LIVELY: Vec2 = Vec2::new(23.0, 14.0);

pub struct World {
    pub region: Arc<Region>,
    pub progress: Progress,
    pub land: Land,
    pub duel: Duel,
    pub clock: Ticks,
    /// Every entity has an [`Id`], a [`Walker`] for its body, and one component for its kind.
    ecs: hecs::World,
    hero: Entity,
    ids: Ids,
    random: Random,
    /// What is left of the pause that gives a blow its weight.
    hit_stop: Ticks,
    /// Presses made during that pause.
    held_over: Command,
    events: Vec<Event>,
}

/// Whether an entity outlives its update.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Stays,
    Gone,
}

impl World {
    /// Puts the hero on `tile`, or at the region's start, which becomes his checkpoint.
    pub fn new(
        region: Arc<Region>,
        mut progress: Progress,
        tile: Option<IVec2>,
        seed: u64,
    ) -> Self {
        // A save may come from a version whose map was different.
        let havens = region.layout.placed.iter().filter(|placed| {
            matches!(placed.thing, Thing::Checkpoint | Thing::Crystal | Thing::Door(_))
        });
        let tile = havens.map(|placed| placed.tile).find(|&haven| Some(haven) == tile);
        progress.journal.checkpoint = Checkpoint { region: region.id.clone(), tile };
        progress.journal.visited.insert(region.id.clone());
        let feet = tile_floor(tile.unwrap_or(region.layout.start));
        let mut body = Walker::new(feet, &Physique::default());
        body.on_ground = true;
        let (mut ecs, mut ids) = (hecs::World::new(), Ids::default());
        let mut world = Self {
            hero: ecs.spawn((
                ids.fresh(),
                body,
                Fighter::at(feet, Side::of(region.layout.tiles.size().x as f32 * 0.75 - feet.x)),
            )),
            land: Land::new(&region),
            duel: Duel::Won,
            clock: Ticks::ZERO,
            random: Random::new(seed, Stream::Rules),
            hit_stop: Ticks::ZERO,
            held_over: Command::default(),
            events: Vec::new(),
            region,
            progress,
            ecs,
            ids,
        };
        world.populate();
        world
    }

    fn populate(&mut self) {
        let region = Arc::clone(&self.region);
        for placed in &region.layout.placed {
            let feet = tile_floor(placed.tile);
            match &placed.thing {
                Thing::Monster(id) => monster::spawn(self, id, feet),
                Thing::Boss(_) => boss::spawn(self, feet),
                Thing::Coin => pickup::place(self, Loot::Coin(1), placed.tile),
                Thing::Item(id) => pickup::place(self, Loot::Item(id.clone()), placed.tile),
                Thing::Start | Thing::Prop(_) | Thing::Front(_) => {}
                _ => fixture::spawn(self, placed),
            }
        }
        boss::set_gates(self);
    }

    pub fn step(&mut self, command: Command) -> Vec<Event> {
        self.progress.journal.played.count_up();
        let command = command.after(std::mem::take(&mut self.held_over));
        if !self.hit_stop.is_zero() {
            self.hit_stop.count_down();
            self.held_over = command;
        } else if self.progress.hero.hp > 0 {
            self.clock.count_up();
            hero::step(self, command);
            land::step(self);
            voyage::step(self);
            boss::watch_gates(self);
            foe::step(self);
            strike::step(self);
            pickup::step(self);
            fixture::step(self, command);
        }
        std::mem::take(&mut self.events)
    }

    pub fn hero(&self) -> (Walker, Fighter) {
        self.read(self.hero).unwrap_or_default()
    }

    pub fn boss(&self) -> Option<Foe> {
        self.ecs.query::<&Foe>().iter().find(|foe| foe.breed.is_boss()).copied()
    }

    pub fn foes_within(&self, reach: Vec2) -> Vec<(Walker, Foe)> {
        self.near(reach).into_iter().map(|(_, _, body, foe)| (body, foe)).collect()
    }

    /// Every entity of one kind, oldest first.
    pub fn all<C: Component + Clone>(&self) -> Vec<(Id, Walker, C)> {
        self.select(|_| true).into_iter().map(|(_, id, body, part)| (id, body, part)).collect()
    }

    /// A copy of the hero's surroundings and of nothing else, to try out what might happen.
    pub fn imagine(&self) -> Self {
        let (body, fighter) = self.hero();
        let mut ecs = hecs::World::new();
        ecs.spawn_at(self.hero, (Id(0), body, fighter));
        for (entity, id, body, foe) in self.near::<Foe>(LIVELY) {
            ecs.spawn_at(entity, (id, body, foe));
        }
        for (entity, id, body, strike) in self.select::<Strike>(|_| true) {
            ecs.spawn_at(entity, (id, body, strike));
        }
        Self {
            region: Arc::clone(&self.region),
            progress: Progress { hero: self.progress.hero.clone(), journal: Journal::default() },
            land: self.land.clone(),
            ids: self.ids.clone(),
            random: self.random.clone(),
            events: Vec::new(),
            ecs,
            ..*self
        }
    }

    fn spawn(&mut self, feet: Vec2, size: Vec2, part: impl Component) -> Entity {
        let body = Walker::new(feet, &Physique { size, ..Physique::default() });
        self.ecs.spawn((self.ids.fresh(), body, part))
    }

    fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    fn read<C: Component + Clone>(&self, entity: Entity) -> Option<(Walker, C)> {
        let mut query = self.ecs.query_one::<(&Walker, &C)>(entity);
        query.get().ok().map(|(body, part)| (*body, part.clone()))
    }

    fn write<C: Component>(&mut self, entity: Entity, body: Walker, part: C) {
        if let Ok(slots) = self.ecs.query_one_mut::<(&mut Walker, &mut C)>(entity) {
            (*slots.0, *slots.1) = (body, part);
        }
    }

    fn select<C: Component + Clone>(
        &self,
        wanted: impl Fn(&Walker) -> bool,
    ) -> Vec<(Entity, Id, Walker, C)> {
        let mut query = self.ecs.query::<(Entity, &Id, &Walker, &C)>();
        let found = query.iter().filter(|(_, _, body, _)| wanted(body));
        let mut found: Vec<_> =
            found.map(|(entity, id, body, part)| (entity, *id, *body, part.clone())).collect();
        found.sort_by_key(|&(_, id, ..)| id);
        found
    }

    fn near<C: Component + Clone>(&self, reach: Vec2) -> Vec<(Entity, Id, Walker, C)> {
        let hero = self.hero().0.feet;
        self.select(|body| (body.feet - hero).abs().cmple(reach).all())
    }

    /// Runs `system` on a copy of each entity, so that it is free to change the rest of the world.
    fn update<C: Component>(
        &mut self,
        entities: Vec<(Entity, Id, Walker, C)>,
        mut system: impl FnMut(&mut Self, Entity, &mut Walker, &mut C) -> Fate,
    ) {
        for (entity, _, mut body, mut part) in entities {
            if self.ecs.contains(entity) {
                match system(self, entity, &mut body, &mut part) {
                    Fate::Stays => self.write(entity, body, part),
                    Fate::Gone => self.remove(entity),
                }
            }
        }
    }

    fn remove(&mut self, entity: Entity) {
        // One that is already gone is as good.
        self.ecs.despawn(entity).ok();
    }
}
