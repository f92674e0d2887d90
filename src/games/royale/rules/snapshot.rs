//! A match at one moment, as plain records: what views and bots read, and saves and messages hold.

use std::cmp::Reverse;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::command::Aim;
use super::components::Bullet;
use crate::games::royale::content::{Class, Difficulty, Gear, Gift, TUNING, Weapon};
use crate::sim::Id;
use crate::sim::platform::{Aabb, Walker};
use crate::time::Ticks;

/// The showdown begins when half of the time is gone, or with this many of a larger field left.
const FINALISTS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub difficulty: Difficulty,
    /// Whether boxes can be built.
    pub building: bool,
}

/// How a match ended for someone who played it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Eliminated,
    OutOfTime,
}

/// Living things are in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    #[serde(rename = "settings")]
    pub options: Options,
    pub time_left: Ticks,
    pub fighters: Vec<Fighter>,
    /// As they were when eliminated, the first to fall first.
    pub fallen: Vec<Fighter>,
    pub bullets: Vec<Bullet>,
    pub pickups: Vec<Pickup>,
    pub boxes: Vec<Crate>,
}

impl Snapshot {
    pub fn alive(&self, id: Id) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    /// The living, then the fallen from the last to the first.
    pub fn everyone(&self) -> impl Iterator<Item = &Fighter> {
        self.fighters.iter().chain(self.fallen.iter().rev())
    }

    /// Alive or fallen.
    pub fn fighter(&self, id: Id) -> Option<&Fighter> {
        self.everyone().find(|fighter| fighter.id == id)
    }

    /// The fighter that was made for a person, alive or fallen.
    pub fn seated(&self, seat: u8) -> Option<&Fighter> {
        self.everyone().find(|fighter| fighter.seat == Some(seat))
    }

    pub fn is_over(&self) -> bool {
        self.fighters.len() <= 1 || self.time_left.is_zero()
    }

    pub fn outcome(&self, id: Id) -> Option<Outcome> {
        match self.alive(id) {
            None => Some(Outcome::Eliminated),
            Some(_) if self.fighters.len() == 1 => Some(Outcome::Won),
            Some(_) => self.time_left.is_zero().then_some(Outcome::OutOfTime),
        }
    }

    pub fn score(&self, fighter: &Fighter) -> u32 {
        let earned = fighter.eliminations * TUNING.points.elimination
            + fighter.upgrades * TUNING.points.upgrade
            + fighter.armors_taken * TUNING.points.armor;
        self.options.difficulty.multiply(earned)
    }

    /// Everyone with their place, the best first. Those standing at the timer rank by eliminations
    /// and then by health, and equals share a place. The fallen follow, the last to fall first.
    pub fn standings(&self) -> Vec<(usize, &Fighter)> {
        let merit = |fighter: &Fighter| Reverse((fighter.eliminations, fighter.health));
        let mut standing: Vec<_> = self.fighters.iter().collect();
        standing.sort_by_key(|fighter| merit(fighter));
        let place = |fighter| 1 + standing.partition_point(|other| merit(other) < merit(fighter));
        let fallen = (standing.len() + 1..).zip(self.fallen.iter().rev());
        standing.iter().map(|&fighter| (place(fighter), fighter)).chain(fallen).collect()
    }

    pub fn is_showdown(&self) -> bool {
        self.time_left.0 <= self.options.difficulty.challenge().time.0 / 2
            || (self.fighters.len() <= FINALISTS && !self.fallen.is_empty())
    }

    /// The boxes, as obstacles.
    pub fn blocks(&self) -> Vec<Aabb> {
        self.boxes.iter().map(|built| Crate::bounds_at(built.tile)).collect()
    }
}

/// A record of one fighter's components. It is not one itself, and no system changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: Id,
    /// None for a bot.
    pub seat: Option<u8>,
    pub class: Class,
    pub body: Walker,
    pub aim: Aim,
    pub health: u32,
    pub armor: bool,
    pub shielding: bool,
    pub cooldown: Ticks,
    pub boxes: u32,
    pub upgrades: u32,
    pub armors_taken: u32,
    pub eliminations: u32,
}

impl Fighter {
    /// Its middle, which is also where its shots start.
    pub fn pos(&self) -> Vec2 {
        self.body.centre()
    }

    pub fn weapon(&self) -> Weapon {
        self.class.weapon(self.upgrades)
    }

    /// From 0 to 1.
    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.class.stats().health as f32
    }

    pub fn can_use(&self, gear: Gear) -> bool {
        gear.0.gives.iter().any(|gift| match gift {
            Gift::Upgrade => self.upgrades < self.class.most_upgrades(),
            Gift::Armor => !self.armor,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub id: Id,
    pub gear: Gear,
    pub tile: IVec2,
}

impl Pickup {
    pub fn pos(&self) -> Vec2 {
        self.tile.as_vec2() + Vec2::new(0.5, 0.75)
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::from_half_extents(self.pos(), Vec2::new(0.6, 0.75))
    }
}

/// A built box, which fills one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crate {
    pub id: Id,
    pub tile: IVec2,
    pub health: u32,
}

impl Crate {
    pub fn pos(&self) -> Vec2 {
        self.tile.as_vec2() + 0.5
    }

    pub fn bounds_at(tile: IVec2) -> Aabb {
        Aabb::new(tile.as_vec2(), tile.as_vec2() + 1.0)
    }
}
