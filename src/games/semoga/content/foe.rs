//! Kinds of monster and boss, and the steps that their attacks are written in.

use glam::Vec2;
use serde::Deserialize;

use super::{Ability, AttackId, FlagId, ItemId, MonsterId, SceneId, WeaponClass};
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
    pub attack: Vec<MoveStep>,
    /// More moves, made in turn after that one.
    #[serde(default)]
    pub also: Vec<Vec<MoveStep>>,
    /// Nothing breaks its moves off, it is braced outside its openings, and it has a bar.
    #[serde(default)]
    pub elite: bool,
    /// Stops blows from the front, but for a spear's and those that crush.
    #[serde(default)]
    pub shield: bool,
    #[serde(default)]
    pub weak_to: Option<WeaponClass>,
    /// The attack that it leaves when it dies.
    #[serde(default)]
    pub parting: Option<AttackId>,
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
    #[serde(default)]
    pub weak_to: Option<WeaponClass>,
    /// How long a run of blows it bears while braced. Then its next opening becomes its `counter`.
    pub patience: Ticks,
    pub counter: Vec<MoveStep>,
    /// Told in turn to a hero whom it has beaten.
    pub hints: Vec<String>,
    /// Its moves, made in turn, above half health and then below.
    pub phases: [Vec<Vec<MoveStep>>; 2],
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum MoveStep {
    /// Faces the hero and winds up: the warning that comes before every attack.
    Tell(Ticks),
    /// Holds the attacking pose.
    Hold(Ticks),
    /// An opening: blows land in full.
    Rest(Ticks),
    /// A wide one: they hurt more.
    Dazed(Ticks),
    /// Waits to be struck. If it is, it casts `answer` in place of the rest of the move.
    Parry {
        time: Ticks,
        answer: AttackId,
    },
    /// Gathers strength for the rest of the move, unless so many `blows` knock it down first.
    Gather {
        time: Ticks,
        blows: u32,
    },
    /// Gives the other foes within `reach` back this share of their health.
    Mend {
        share: f32,
        reach: f32,
    },
    Perish,
    /// Jumps, harmless, to the far side of its arena.
    Retreat,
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
    /// On the floor under where it is.
    Below,
}
