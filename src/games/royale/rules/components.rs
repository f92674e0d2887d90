//! What entities are made of. Each has an [`Id`], and
//!
//! - a fighter has a `Class`, a `Walker`, this tick's `Command`, [`Health`], a [`HeldWeapon`], a
//!   [`BoxStock`], a [`Tally`] and its bot's brain, and may have the other components up to [`Fallen`];
//! - a pickup has its bounds and [`Loot`];
//! - a box has its bounds and [`Health`], and is [`Solid`];
//! - a bullet is a [`Bullet`].

use glam::Vec2;
use hecs::{Query, Without, World};
use serde::{Deserialize, Serialize};

use crate::games::royale::content::{Gear, Weapon};
use crate::sim::Id;
use crate::time::Ticks;

pub struct Health(pub u32);

pub struct HeldWeapon {
    /// How far along its class's weapons.
    pub upgrades: u32,
    pub cooldown: Ticks,
}

/// Boxes left to build.
pub struct BoxStock(pub u32);

pub struct Tally {
    pub eliminations: u32,
    pub armors_taken: u32,
}

/// Which of the match's people a fighter was made for, counted from 0.
pub struct SeatNumber(pub u8);

/// Absorbs one hit.
pub struct Armor;

pub struct Shield {
    pub is_raised: bool,
}

/// Eliminated, after so many others.
pub struct Fallen(pub usize);

pub struct Loot(pub Gear);

/// Stops bodies and bullets.
pub struct Solid;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    pub id: Id,
    pub owner: Id,
    pub weapon: Weapon,
    pub pos: Vec2,
    pub velocity: Vec2,
    pub flown: f32,
}

/// A query that leaves out the fallen.
pub type Alive<Q> = Without<Q, &'static Fallen>;

/// A query's answers, oldest entity first: hecs promises no order.
pub fn by_id<Q: Query>(world: &mut World) -> Vec<(Id, Q::Item<'_>)> {
    let answers = world.query_mut::<(&Id, Q)>().into_iter();
    let mut answers: Vec<_> = answers.map(|(&id, item)| (id, item)).collect();
    answers.sort_unstable_by_key(|answer| answer.0);
    answers
}
