//! What each body is to this game, and what a hit does to it.

use serde::{Deserialize, Serialize};

use super::TUNING;
use crate::sim::Id;
use crate::sim::siege::{Cause, Form, Hit, Kind, Material, Thing};
use crate::time::Ticks;

/// A boulder does this many times the damage needed, and so is hardly slowed.
const BOULDER_OVERKILL: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all(serialize = "lowercase"))]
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

    pub(super) fn on_course(mut self, course: Course) -> Self {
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

impl Kind for Piece {
    fn damage(victim: &Thing<Self>, hit: &Hit<Self>) -> f32 {
        match (victim.kind, hit.cause) {
            (Self::Slime { .. }, _) => f32::from(is_lethal(victim, hit)),
            (_, Cause::Thing(Thing { kind: Self::Boulder(_), .. })) => {
                victim.health * BOULDER_OVERKILL
            }
            _ if hit.is_by_projectile() => victim.health,
            (_, Cause::Thing(ball))
                if is_wrecking_ball(&ball) && hit.speed >= TUNING.lethal_block =>
            {
                victim.health
            }
            _ => hit.graded(),
        }
    }
}

fn is_wrecking_ball(thing: &Thing<Piece>) -> bool {
    thing.material() == Some(Material::Iron) && thing.shape.form == Form::Ball
}

fn is_lethal(slime: &Thing<Piece>, hit: &Hit<Piece>) -> bool {
    match hit.cause {
        Cause::Blast(_) | Cause::LeftTheLevel => true,
        _ if hit.is_by_projectile() => true,
        // A slime that comes down on a block has had a landing, not a blow.
        Cause::Thing(Thing { kind: Piece::Block, .. })
            if hit.at.y > slime.pos.y - slime.shape.size.y / 4.0 =>
        {
            hit.speed >= TUNING.lethal_block
        }
        Cause::Thing(_) | Cause::Terrain => hit.speed >= TUNING.lethal_landing,
    }
}
