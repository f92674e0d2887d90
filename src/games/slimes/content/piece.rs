//! What each body is to this game.

use serde::{Deserialize, Serialize};

use crate::sim::Id;
use crate::sim::siege::Thing;
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all(serialize = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Ammo {
    Normal,
    Bomb,
    Multi,
    Homing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Block,
    /// Its health counts lethal hits: one for itself, and one for each level of its shield.
    Slime {
        explosive: bool,
        crown: bool,
    },
    Barrier,
    Shot(Shot),
    Boulder(Shot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub ammo: Ammo,
    /// Which of the five it is, from 1; 0 for a boulder.
    pub turn: u32,
    pub fired: Ticks,
    pub course: Course,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    /// In the air, with its trick still to come.
    Fresh,
    /// Steering toward this slime.
    Seeking(Id),
    /// In the air, with no trick left.
    Falling,
    /// It hit the ground at this time.
    Landed(Ticks),
}

impl Piece {
    pub fn is_slime(self) -> bool {
        matches!(self, Self::Slime { .. })
    }

    pub fn shot(self) -> Option<Shot> {
        match self {
            Self::Shot(shot) | Self::Boulder(shot) => Some(shot),
            _ => None,
        }
    }

    pub fn on_course(mut self, course: Course) -> Self {
        if let Self::Shot(shot) | Self::Boulder(shot) = &mut self {
            shot.course = course;
        }
        self
    }
}

/// How many more hits a slime's shield takes.
pub fn shield_of(slime: &Thing<Piece>) -> u8 {
    (slime.health - 1.0).round() as u8
}
