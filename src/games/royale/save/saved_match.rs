//! A whole match as plain data, which plays on exactly as the match would have.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::games::royale::bot::Brain;
use crate::games::royale::content::{ARENAS, Arena, Class, MapFile, Persona, TUNING};
use crate::games::royale::rules::components::{Alive, by_id};
use crate::games::royale::rules::{Fighter, Match, Snapshot};
use crate::sim::platform::{Walker, tile_floor};
use crate::sim::{Ids, Random};
use crate::store::Repairs;

/// No match has more of anything, so no sum of these can overflow.
const MOST: u32 = 10_000;
const MOST_FIGHTERS: usize = 64;
/// How many bots the first release had.
const FIRST_NAMES: usize = 13;

/// It holds its own map, so it outlives any change to the file that the map came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub map: MapFile,
    pub snapshot: Arc<Snapshot>,
    /// One for each living fighter, in order.
    brains: Vec<Brain>,
    ids: Ids,
    random: Random,
}

impl SavedMatch {
    pub fn of(rules: &mut Match) -> Self {
        let brains = by_id::<Alive<&Brain>>(&mut rules.world);
        Self {
            brains: brains.into_iter().map(|(_, brain)| brain.clone()).collect(),
            map: rules.arena.file.clone(),
            snapshot: rules.snapshot().clone(),
            ids: rules.ids.clone(),
            random: rules.random.clone(),
        }
    }

    pub fn restore(&self) -> Option<Match> {
        let Self { map, snapshot, brains, ids, random } = self.clone();
        Some(Match::restore(Arena::shared(&map).ok()?, snapshot, brains, ids, random))
    }

    /// Bots were once named by their ids, and had no characters. Such a match has no storm either,
    /// and goes on without one.
    pub fn with_personas(mut self) -> Self {
        let Snapshot { fighters, fallen, .. } = Arc::make_mut(&mut self.snapshot);
        for bot in fighters.iter_mut().chain(fallen).filter(|fighter| fighter.seat.is_none()) {
            bot.persona = Persona::regulars().nth(bot.id.0 as usize % FIRST_NAMES);
        }
        self
    }

    /// False if there is no match left to play.
    pub fn repair(&mut self, repairs: &mut Repairs) -> bool {
        let arena = self.repair_map(repairs).filter(|_| !self.snapshot.fighters.is_empty());
        let Some(arena) = arena else {
            repairs.note("a match with no map or no fighters was set aside");
            return false;
        };
        let now = Arc::make_mut(&mut self.snapshot);
        let limit = now.options.time();
        if now.time_left.is_zero() || now.time_left > limit {
            repairs.note("the match's timer was wound up");
            now.time_left = limit;
        }
        repairs.clamp("the truce", &mut now.truce.0, 0..=TUNING.landing.truce.0);
        if now.storm.take_if(|storm| !storm.is_sane()).is_some() {
            repairs.note("the storm blew over");
        }
        if remove_strays(now) {
            repairs.note("something that lay far off the map was removed");
        }
        if now.seated(0).is_none() {
            repairs.note("you were given the first fighter");
            (now.fighters[0].seat, now.fighters[0].persona) = (Some(0), None);
        }
        let spawn = arena.spawns().next();
        let spawn = tile_floor(spawn.unwrap_or(arena.tiles.size() / 2));
        now.fighters.iter_mut().for_each(|fighter| repair_fighter(fighter, 1, spawn, repairs));
        now.fallen.iter_mut().for_each(|fighter| repair_fighter(fighter, 0, spawn, repairs));
        for index in 0..now.fighters.len() {
            if !self.brains.get(index).is_some_and(Brain::is_sane) {
                repairs.note("a bot forgot its plans");
                let spoilt = index..(index + 1).min(self.brains.len());
                self.brains.splice(spoilt, [Brain::new(index as u64)]);
            }
        }
        true
    }

    /// Rows that make no map give way to the built-in map of that title, or lose what is unknown.
    fn repair_map(&mut self, repairs: &mut Repairs) -> Option<Arc<Arena>> {
        Arena::shared(&self.map).ok().or_else(|| {
            repairs.note("the match's map was mended");
            match ARENAS.iter().find(|arena| arena.file.title == self.map.title) {
                Some(arena) => self.map = arena.file.clone(),
                None => {
                    let is_unknown = |symbol| symbol != ' ' && Arena::tile(symbol).is_none();
                    self.map.rows.iter_mut().for_each(|row| *row = row.replace(is_unknown, " "));
                }
            }
            Arena::shared(&self.map).ok()
        })
    }
}

/// Whether there were any.
fn remove_strays(now: &mut Snapshot) -> bool {
    let count = |now: &Snapshot| {
        now.everyone().count() + now.bullets.len() + now.pickups.len() + now.boxes.len()
    };
    let before = count(now);
    let is_near = |point: Vec2| point.length() < MOST as f32;
    let is_near_tile = |tile: IVec2| is_near(tile.as_vec2());
    now.fighters.truncate(MOST_FIGHTERS);
    now.fallen.truncate(MOST_FIGHTERS);
    now.bullets.retain(|b| {
        is_near(b.pos)
            && is_near(b.velocity)
            && (0.0..MOST as f32).contains(&b.flown)
            && b.bounces < MOST
    });
    now.pickups.retain(|pickup| is_near_tile(pickup.tile));
    now.boxes.retain(|built| is_near_tile(built.tile));
    count(now) != before
}

fn repair_fighter(fighter: &mut Fighter, least_health: u32, spawn: Vec2, repairs: &mut Repairs) {
    let who = if fighter.seat.is_some() { "your" } else { "a bot's" };
    if !Class::FAIR.contains(&fighter.class) {
        repairs.note(format!("{who} class became {}", Class::default()));
        fighter.class = Class::default();
    }
    if !fighter.body.is_sane() {
        repairs.note(format!("{who} fighter went back to a spawn"));
        fighter.body = Walker::new(spawn, &TUNING.physique);
    }
    let full_health = fighter.full_health();
    let Fighter { class, health, upgrades, boxes, eliminations, armors_taken, .. } = fighter;
    repairs.clamp(format_args!("{who} health"), health, least_health..=full_health);
    repairs.clamp(format_args!("{who} upgrades"), upgrades, 0..=class.most_upgrades());
    repairs.clamp(format_args!("{who} boxes"), boxes, 0..=TUNING.boxes.stock);
    repairs.clamp(format_args!("{who} eliminations"), eliminations, 0..=MOST_FIGHTERS as u32);
    repairs.clamp(format_args!("{who} count of armor"), armors_taken, 0..=MOST);
    let Fighter { medkits, fatigue, .. } = fighter;
    repairs.clamp(format_args!("{who} medkits"), &mut medkits.count, 0..=TUNING.medkit.most);
    repairs.clamp(format_args!("{who} shield's wear"), &mut fatigue.wear, 0..=MOST);
}
