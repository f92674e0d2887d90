//! Kinds of monster and boss, and the steps that their attacks are written in.

use glam::Vec2;
use serde::Deserialize;

use super::{Ability, AttackId, FlagId, ItemId, MonsterId, SceneId};
use crate::gfx::Paint;
use crate::time::Ticks;

/// Its numbers are those of tier 1; a region's tier multiplies them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterKind {
    pub name: String,
    pub paint: Paint,
    pub size: Vec2,
    pub hp: u32,
    pub damage: u32,
    pub xp: u32,
    pub approach: Approach,
    pub speed: f32,
    /// How near the hero must be for it to attack.
    pub range: f32,
    pub attack: Vec<Step>,
    /// Too heavy to be thrown back or interrupted by a light blow.
    #[serde(default)]
    pub heavy: bool,
    #[serde(default)]
    pub loot: Option<ItemId>,
}

/// How a monster gets about between attacks.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Approach {
    Walk,
    /// Keeps above the hero.
    Fly,
    /// Straight at the hero, through walls.
    Drift,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossKind {
    pub name: String,
    pub paint: Paint,
    pub size: Vec2,
    pub hp: u32,
    pub damage: u32,
    pub xp: u32,
    pub material: ItemId,
    /// Set when it is beaten.
    pub flag: FlagId,
    /// Played when its material is in hand.
    pub scene: SceneId,
    #[serde(default)]
    pub teaches: Option<Ability>,
    #[serde(default)]
    pub flies: bool,
    /// Its moves, made in turn, above half health and then below.
    pub phases: [Vec<Vec<Step>>; 2],
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Step {
    /// Faces the hero and winds up: the warning that comes before every attack.
    Tell(Ticks),
    /// Holds the attacking pose.
    Hold(Ticks),
    Rest(Ticks),
    /// Open to blows, which hurt more.
    Dazed(Ticks),
    Cast(AttackId),
    /// Walks at the hero until this near, for two seconds at most.
    Stalk {
        speed: f32,
        within: f32,
    },
    /// Runs ahead, harmful, until a wall, an edge or the time's end.
    Charge {
        speed: f32,
        time: Ticks,
    },
    /// Jumps, harmful, to where the hero stands or as far as it can.
    Leap {
        height: f32,
        reach: f32,
    },
    /// Flies, harmful, through where the hero stood.
    Swoop {
        speed: f32,
        time: Ticks,
    },
    Fly {
        to: Spot,
        speed: f32,
    },
    /// Fades, and appears elsewhere.
    Blink(Spot),
    /// Sinks into the floor and follows the hero there.
    Burrow {
        speed: f32,
        time: Ticks,
    },
    /// Bursts out of the floor after a warning.
    Erupt(Ticks),
    Summon(MonsterId),
    /// Blows the hero away while the next steps go on.
    Gust {
        speed: f32,
        time: Ticks,
    },
}

/// A place in an arena, with its height above the floor.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Spot {
    /// The side away from the hero.
    Far(f32),
    Middle(f32),
    /// A few steps from the hero.
    Near(f32),
}
