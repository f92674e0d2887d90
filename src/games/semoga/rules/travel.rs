//! Coming into a region, and leaving it.

use std::sync::Arc;

use glam::IVec2;
use hecs::Entity;

use super::land::Land;
use super::progress::{Progress, Refusal};
use super::{Command, Duel, Event, World, duel, spawn, switches};
use crate::games::semoga::content::{Difficulty, Region, RegionId, RegionKind, Thing};
use crate::sim::platform::tile_floor;
use crate::sim::{Ids, Random, Stream};
use crate::time::Ticks;

const LOOKS_EVERY: u32 = 8;

impl World {
    /// Puts the hero at his checkpoint's tile in `region`.
    pub fn new(region: Arc<Region>, progress: Progress, seed: u64) -> Self {
        Self::seeded(region, progress, Random::new(seed, Stream::Rules))
    }

    fn seeded(region: Arc<Region>, mut progress: Progress, mut seeds: Random) -> Self {
        let checkpoint = &mut progress.journal.checkpoint;
        // A save may come from a version whose map was different.
        let is_haven = |&tile: &IVec2| {
            let mut here = region.layout.placed.iter().filter(|placed| placed.tile == tile);
            here.any(|at| matches!(at.thing, Thing::Checkpoint | Thing::Crystal | Thing::Door(_)))
        };
        checkpoint.tile = checkpoint.tile.filter(is_haven);
        checkpoint.region = region.id.unwrap_or(checkpoint.region);
        let feet = tile_floor(checkpoint.tile.unwrap_or(region.layout.start));
        progress.journal.visited.extend(region.id);
        let events = Vec::from_iter(progress.journal.scene_due.take().map(Event::SceneBegan));
        let mut world = Self {
            land: Land::new(&region),
            region: Arc::clone(&region),
            progress,
            duel: Duel::Won,
            clock: Ticks::ZERO,
            difficulty: Difficulty::default(),
            attempt: None,
            tier: region.tier,
            ecs: hecs::World::new(),
            hero: Entity::DANGLING,
            ids: Ids::default(),
            random: Random::new(seeds.seed(), Stream::Rules),
            seeds,
            hit_stop: Ticks::ZERO,
            command: Command::default(),
            exit: None,
            events,
        };
        switches::restore(&mut world);
        world.hero = spawn::hero(&mut world, feet);
        region.layout.placed.iter().for_each(|placed| spawn::placed(&mut world, placed));
        let duel = if world.boss().is_some() { Duel::Waiting } else { Duel::Won };
        duel::turn_to(&mut world, duel);
        world
    }

    /// What a game that is left now goes on from. To leave a fight that has no way out, once hurt,
    /// counts as a death; anywhere else he could have gone to a town, and keeps his wounds.
    pub fn progress_on_leaving(&self) -> Progress {
        let Progress { mut hero, mut journal } = self.progress.clone();
        self.drunk().into_iter().for_each(|potion| hero.gain(potion, 1));
        if hero.hp == 0 {
            hero.heal_fully();
        } else if self.is_cornered() && hero.hp < hero.max_hp() {
            journal.count_death();
            hero.heal_fully();
        }
        Progress { hero, journal }
    }

    /// Whether the world map would take the hero to `region`.
    pub fn may_travel(&self, to: RegionId) -> Result<(), Refusal> {
        Err(match self.closed_arena() {
            _ if self.region.id == Some(to) => Refusal::AlreadyThere,
            _ if !self.progress.journal.visited.contains(&to) => Refusal::Unvisited,
            _ if to.kind != RegionKind::Town => Refusal::NotATown,
            Some(_) if self.region.voyage.is_some() => Refusal::AtSea,
            Some(_) => Refusal::InADuel,
            None => return Ok(()),
        })
    }
}

/// Begins `region` afresh, with the hero on `tile` or at its start.
pub fn enter(world: &mut World, region: Arc<Region>, tile: Option<IVec2>) {
    world.progress.journal.checkpoint.tile = tile;
    let mut fresh = World::seeded(region, world.progress.clone(), world.seeds.clone());
    fresh.difficulty = world.difficulty;
    let earlier = std::mem::replace(world, fresh).events;
    world.events.splice(..0, earlier.into_iter().chain([Event::Entered]));
}

pub fn depart(world: &mut World) {
    let Some(to) = world.exit.take().filter(|_| world.progress.hero.hp > 0) else { return };
    let is_new = !world.progress.journal.visited.contains(&to);
    let door_back = to.doors().find(|(_, door)| Some(door.to) == world.region.id);
    let tile = door_back.filter(|_| to.kind == RegionKind::Town).map(|(tile, _)| tile);
    enter(world, Arc::clone(&to), tile);
    world.events.push(Event::Travelled);
    world.events.extend(to.arrival.filter(|_| is_new).map(Event::SceneBegan));
}

/// Fills in the map of a wild region.
pub fn look_round(world: &mut World) {
    let tile = world.hero_body().tile();
    if world.region.kind == RegionKind::Wild && world.clock.0 % LOOKS_EVERY == 1 {
        let seen = &mut world.progress.journal.seen;
        seen.entry(world.region.file_stem.clone()).or_default().look_from(tile);
    }
}
