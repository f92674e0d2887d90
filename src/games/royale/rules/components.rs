//! What entities are made of. Each has an [`Id`], and
//!
//! - a fighter has a `Class`, a `Walker`, this tick's `Command`, its `Perks` and their `Tweaks`,
//!   its bot's brain and the components from [`Health`] to [`Spent`]. It may have a `Team`, a
//!   `Persona`, and the components from [`SeatNumber`] to [`Fallen`];
//! - a pickup has its bounds and [`Loot`], and may be [`Falling`];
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

pub struct ScoredCounts {
    pub eliminations: u32,
    pub armors_taken: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medkits {
    pub count: u32,
    /// How long one has been in use; zero if none is.
    pub in_use: Ticks,
}

/// For the results. They earn nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Bullets and blows.
    pub shots: u32,
    pub hits: u32,
    pub dealt: u32,
    pub taken: u32,
    pub healed: u32,
}

/// What has just happened to a fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    /// Counts down from [`Self::LOUD`] after an attack.
    pub loud: Ticks,
    /// Counts down from [`Self::SHAKEN`] after a hit, and then the attacker is forgotten.
    pub shaken: Ticks,
    pub attacker: Option<Id>,
    /// How long it has stood on one spot.
    pub still: Ticks,
    /// The same, but a few steps don't undo it. It goes up to [`Self::ROOTED`].
    pub rooted: Ticks,
}

impl Recent {
    pub const LOUD: Ticks = Ticks::seconds(2.0);
    pub const ROOTED: Ticks = Ticks::seconds(12.0);
    pub const SHAKEN: Ticks = Ticks::seconds(4.0);

    pub fn was_hit_within(self, time: Ticks) -> bool {
        self.shaken + time > Self::SHAKEN
    }
}

/// What it has used of its perks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spent {
    pub air_jumps: u32,
    pub second_wind: bool,
}

/// Which of the match's people a fighter was made for, counted from 0.
pub struct SeatNumber(pub u8);

/// Absorbs one hit.
pub struct Armor;

pub struct Shield {
    pub is_raised: bool,
    pub fatigue: Fatigue,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fatigue {
    pub wear: u32,
    /// Left of the time after it came down, when its bearer can neither shoot nor raise it.
    pub opening: Ticks,
}

/// Its fighter comes down in front of the map, and can touch nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parachute {
    /// Left of a dive, which is quick and passes ledges.
    pub diving: Ticks,
}

/// Eliminated, after so many others.
pub struct Fallen(pub usize, pub Option<Fate>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    /// The fighter itself, if nobody had a hand in it.
    pub by: Id,
    pub harm: Harm,
    pub time_left: Ticks,
}

/// What does damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    Shot(Weapon),
    Ricochet(Weapon),
    Storm,
    Melt,
}

pub struct Loot(pub Gear);

/// A drop, and how long until it lands.
pub struct Falling(pub Ticks);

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub bounces: u32,
    /// Whether it broke a silence.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_first: bool,
}

/// A query that leaves out the fallen.
pub type Alive<Q> = Without<Q, &'static Fallen>;

/// A query for those who are alive and have landed.
pub type Afoot<Q> = Without<Alive<Q>, &'static Parachute>;

/// A query's answers, oldest entity first: hecs promises no order.
pub fn by_id<Q: Query>(world: &mut World) -> Vec<(Id, Q::Item<'_>)> {
    let answers = world.query_mut::<(&Id, Q)>().into_iter();
    let mut answers: Vec<_> = answers.map(|(&id, item)| (id, item)).collect();
    answers.sort_unstable_by_key(|answer| answer.0);
    answers
}

/// What is at its default is left out of saves and messages.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
