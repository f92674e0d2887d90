//! The choices made before a match, and the scattering of fighters and gear.

use std::sync::Arc;

use glam::IVec2;
use hecs::Component;
use serde::{Deserialize, Serialize};

use super::Match;
use super::command::Aim;
use super::snapshot::{Fighter, MatchOptions, Pickup, Snapshot};
use crate::games::royale::content::level::{SPAWN, START};
use crate::games::royale::content::{ARENAS, Arena, Class, Gear, TUNING, Team};
use crate::sim::platform::{Side, Walker, tile_floor};
use crate::sim::{Ids, Random, Stream};

/// In a message the map is a number, since rooms play only the built-in ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "(Option<u32>, MatchOptions)", try_from = "(u32, MatchOptions)")]
pub struct MatchSetup {
    pub arena: Arc<Arena>,
    pub options: MatchOptions,
}

impl Default for MatchSetup {
    fn default() -> Self {
        Self { arena: ARENAS[0].clone(), options: MatchOptions::default() }
    }
}

impl From<MatchSetup> for (Option<u32>, MatchOptions) {
    fn from(setup: MatchSetup) -> Self {
        (setup.arena.number, setup.options)
    }
}

impl TryFrom<(u32, MatchOptions)> for MatchSetup {
    type Error = String;

    fn try_from((map, options): (u32, MatchOptions)) -> Result<Self, String> {
        let arena = Arena::builtin(map).ok_or_else(|| format!("there is no map {map}"))?;
        Ok(Self { arena, options })
    }
}

/// Someone who is to play a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub class: Class,
    /// With none that the match has, they join the smallest.
    pub team: Option<Team>,
}

impl From<Class> for Entrant {
    fn from(class: Class) -> Self {
        Self { class, ..Self::default() }
    }
}

impl Match {
    /// Seats `people` in their order, and fills the places that are left with bots. Every fighter
    /// gets the component that `brain` makes from a seed.
    pub fn new<B: Component>(
        MatchSetup { arena, options }: MatchSetup,
        people: &[impl Into<Entrant> + Copy],
        seed: u64,
        brain: impl Fn(u64) -> B,
    ) -> Self {
        let (mut ids, mut random) = (Ids::default(), Random::new(seed, Stream::Rules));
        let (challenge, mut brains) = (options.difficulty.challenge(), Vec::new());
        let mut start = Snapshot { options, time_left: challenge.time, ..Snapshot::default() };
        let places = arena.tiles.find(START).chain(shuffled(&arena, SPAWN, &mut random));
        let bots =
            options.bots.map_or(challenge.fighters.saturating_sub(people.len()), usize::from);
        let people: Vec<Entrant> = people.iter().map(|&person| person.into()).collect();
        let mut teams: Vec<_> = people.iter().map(|person| person.team).collect();
        teams.resize(people.len() + bots, None);
        for index in 0..teams.len() {
            let size = |team: &Team| teams.iter().filter(|it| **it == Some(*team)).count();
            let smallest = options.sides().iter().copied().min_by_key(size);
            teams[index] = teams[index].filter(|team| options.sides().contains(team)).or(smallest);
        }
        for (index, (place, team)) in places.zip(teams).enumerate() {
            let person = people.get(index);
            let class = person.map(|person| &person.class).or_else(|| random.pick(&Class::FAIR));
            let class = class.copied().unwrap_or_default();
            let mut body = Walker::new(tile_floor(place), &TUNING.physique);
            body.on_ground = true;
            start.fighters.push(Fighter {
                id: ids.fresh(),
                seat: person.map(|_| index as u8),
                class,
                team,
                body,
                health: class.stats().health,
                aim: Aim::toward(Side::of((arena.tiles.size().x / 2 - place.x) as f32)),
                boxes: if options.building { TUNING.boxes.stock } else { 0 },
                ..Fighter::default()
            });
            brains.push(brain(random.seed()));
        }
        for gear in Gear::all() {
            let places = shuffled(&arena, gear.symbol, &mut random);
            let count = (places.len() as f32 * challenge.gear).ceil() as usize;
            let pickup = |tile| Pickup { id: ids.fresh(), gear, tile };
            start.pickups.extend(places.into_iter().take(count).map(pickup));
        }
        Self::restore(arena, Arc::new(start), brains, ids, random)
    }
}

fn shuffled(arena: &Arena, symbol: char, random: &mut Random) -> Vec<IVec2> {
    let mut places: Vec<_> = arena.tiles.find(symbol).collect();
    random.shuffle(&mut places);
    places
}
