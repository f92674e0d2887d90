//! The choices made before a match, and the scattering of fighters and gear.

use std::sync::Arc;

use glam::IVec2;
use hecs::World;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Aim, Class, Fighter, Gear, Match, Pickup};
use crate::games::royale::bot::Brain;
use crate::games::royale::content::level::{ARMOR, Arena, SPAWN, START, UPGRADE};
use crate::games::royale::content::tuning::TUNING;
use crate::sim::platform::{Side, tile_floor};
use crate::sim::{Ids, Random, Stream};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Normal,
    Hardcore,
}

impl Difficulty {
    /// What `points` are worth.
    pub fn multiply(self, points: u32) -> u32 {
        points * self.challenge().score_percent / 100
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub difficulty: Difficulty,
    /// Whether boxes can be built.
    pub building: bool,
}

impl Match {
    /// Seats `people` in their order, and fills the places that are left with bots.
    pub fn new(arena: Arc<Arena>, settings: Settings, people: &[Class], seed: u64) -> Self {
        let mut new = Self::empty(arena, settings, Random::new(seed, Stream::Rules));
        new.scatter_fighters(people);
        new.scatter_gear(Gear::Upgrade, UPGRADE);
        new.scatter_gear(Gear::Armor, ARMOR);
        new.take_snapshot();
        new
    }

    pub(super) fn empty(arena: Arc<Arena>, settings: Settings, random: Random) -> Self {
        Self {
            arena,
            settings,
            world: World::new(),
            fallen: Vec::new(),
            time_left: settings.difficulty.challenge().time,
            ids: Ids::default(),
            random,
            events: Vec::new(),
            snapshot: Arc::default(),
        }
    }

    fn scatter_fighters(&mut self, people: &[Class]) {
        let arena = self.arena.clone();
        let places = arena.tiles.find(START).chain(self.shuffled(SPAWN));
        let count = self.settings.difficulty.challenge().fighters.max(people.len());
        for (index, place) in places.take(count).enumerate() {
            let (id, person) = (self.ids.fresh(), people.get(index));
            let class = person.or_else(|| self.random.pick(&Class::FAIR));
            let seat = person.map(|_| index as u8);
            let class = class.copied().unwrap_or_default();
            let mut fighter = Fighter::new(id, seat, class, tile_floor(place));
            fighter.aim = Aim::toward(Side::of((arena.tiles.size().x / 2 - place.x) as f32));
            fighter.boxes = if self.settings.building { TUNING.boxes.stock } else { 0 };
            self.world.spawn((id, fighter, Brain::new(self.random.seed())));
        }
    }

    fn scatter_gear(&mut self, gear: Gear, symbol: char) {
        let places = self.shuffled(symbol);
        let count = (places.len() as f32 * self.settings.difficulty.challenge().gear).ceil();
        for tile in places.into_iter().take(count as usize) {
            let id = self.ids.fresh();
            self.world.spawn((id, Pickup { id, gear, tile }));
        }
    }

    fn shuffled(&mut self, symbol: char) -> Vec<IVec2> {
        let mut places: Vec<_> = self.arena.tiles.find(symbol).collect();
        self.random.shuffle(&mut places);
        places
    }
}
