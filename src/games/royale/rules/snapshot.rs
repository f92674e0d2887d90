//! A match at one moment, as plain data: all that a view or a bot gets to know.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Fighter, Settings, Weapon};
use crate::sim::Id;
use crate::sim::platform::Aabb;
use crate::time::Ticks;

/// The showdown begins when half of the time is gone, or with this many of a larger field left.
const FINALISTS: usize = 3;

/// Living things are in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub settings: Settings,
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

    pub fn is_showdown(&self) -> bool {
        self.time_left.0 <= self.settings.difficulty.challenge().time.0 / 2
            || (self.fighters.len() <= FINALISTS && !self.fallen.is_empty())
    }

    /// The boxes, as obstacles.
    pub fn blocks(&self) -> Vec<Aabb> {
        self.boxes.iter().map(Crate::bounds).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    pub id: Id,
    pub owner: Id,
    pub weapon: Weapon,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub flown: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Gear {
    Upgrade,
    Armor,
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

    pub fn bounds(&self) -> Aabb {
        Aabb::from_half_extents(self.pos(), Vec2::splat(0.5))
    }
}
