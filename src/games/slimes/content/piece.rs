//! What each body is to this game.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::TUNING;
use crate::sim::Id;
use crate::sim::siege::BodyState;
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
    Slime(SlimeTraits),
    Barrier,
    Balloon,
    Shot(Shot),
    Boulder(Shot),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlimeTraits {
    pub breed: Breed,
    pub explosive: bool,
    pub crown: bool,
    pub winged: bool,
    pub needs: Option<Need>,
}

/// The only thing that can reach a slime, by its level's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Need {
    Blast,
    Homing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Breed {
    #[default]
    Plain,
    /// Swallows the shot that hits it, and comes apart into two plain ones.
    Twin,
    /// Swallows each shot that hits her, and flees to her next perch.
    Queen,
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

impl Breed {
    pub fn size(self) -> Vec2 {
        match self {
            Self::Plain => TUNING.slime_size,
            Self::Twin => TUNING.twin.size,
            Self::Queen => TUNING.queen_size,
        }
    }
}

impl Piece {
    pub fn slime(self) -> Option<SlimeTraits> {
        if let Self::Slime(traits) = self { Some(traits) } else { None }
    }

    pub fn is_slime(self) -> bool {
        self.slime().is_some()
    }

    pub fn is(self, breed: Breed) -> bool {
        self.slime().is_some_and(|traits| traits.breed == breed)
    }

    pub fn is_explosive(self) -> bool {
        self.slime().is_some_and(|traits| traits.explosive)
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
pub fn shield_of(slime: &BodyState<Piece>) -> u8 {
    if slime.kind.is(Breed::Queen) { 0 } else { (slime.health - 1.0).round() as u8 }
}
