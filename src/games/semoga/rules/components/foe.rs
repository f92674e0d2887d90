//! Monsters' and bosses'.

use glam::Vec2;

use crate::games::semoga::content::{
    Approach, BossId, ItemId, MonsterId, MoveStep, Spot, WeaponClass,
};
use crate::time::Ticks;

#[derive(Clone, Copy, Debug)]
pub enum Species {
    Monster(MonsterId),
    Boss(BossId),
}

impl Species {
    pub fn id(self) -> &'static str {
        match self {
            Self::Monster(id) => id.as_str(),
            Self::Boss(id) => id.as_str(),
        }
    }

    pub fn weak_to(self) -> Option<WeaponClass> {
        match self {
            Self::Monster(id) => id.weak_to,
            Self::Boss(id) => id.weak_to,
        }
    }

    /// Whether blows glance off it outside its openings.
    pub fn braces(self) -> bool {
        !matches!(self, Self::Monster(id) if !id.elite)
    }

    pub fn has_shield(self) -> bool {
        matches!(self, Self::Monster(id) if id.shield)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Monster(id) => &id.entry().name,
            Self::Boss(id) => &id.entry().name,
        }
    }
}

/// Near enough to the hero to act, so that a long region costs no more than a short one.
#[derive(Clone, Copy, Debug)]
pub struct Active;

#[derive(Clone, Copy, Debug)]
pub struct Health {
    pub hp: u32,
    pub max: u32,
    /// What is left of the flash of a hit.
    pub flash: Ticks,
}

impl Health {
    pub fn share(self) -> f32 {
        self.hp as f32 / self.max as f32
    }
}

/// The damage of its plain blow.
#[derive(Clone, Copy, Debug)]
pub struct Power(pub f32);

/// What a touch of its body deals in this tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct ContactDamage(pub f32);

#[derive(Clone, Copy, Debug, Default)]
pub struct Cover {
    /// How far it has sunk into the floor or faded, from 0 to 1.
    pub hidden: f32,
    pub is_asleep: bool,
}

impl Cover {
    /// Whether a blow can land on it.
    pub fn is_exposed(self) -> bool {
        !self.is_asleep && self.hidden < 0.7
    }
}

/// The move under way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    /// What is left of it; the first step is running.
    pub steps: &'static [MoveStep],
    /// How long that step has run, and where it is headed.
    pub age: Ticks,
    pub target: Vec2,
    /// Those that it has taken in that step.
    pub blows: u32,
}

impl Move {
    pub fn begin(&mut self, steps: &'static [MoveStep]) {
        (self.steps, self.age, self.blows) = (steps, Ticks::ZERO, 0);
    }

    pub fn stance(&self) -> Stance {
        match self.steps {
            [MoveStep::Rest(_), ..] => Stance::Open,
            [MoveStep::Dazed(_), ..] | [MoveStep::Fly { to: Spot::Below, .. }, ..] => Stance::Dazed,
            [MoveStep::Parry { .. }, ..] => Stance::Parrying,
            [MoveStep::Gather { .. }, ..] => Stance::Gathering,
            _ => Stance::Busy,
        }
    }
}

/// What a blow would meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Busy,
    Open,
    Dazed,
    Parrying,
    Gathering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Idle,
    Move,
    Windup,
    Attack,
    Hurt,
}

/// How its body is to move in this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Drive {
    /// No move has claimed the tick, so it is the brain's.
    #[default]
    Undecided,
    /// Stands, or hovers.
    Still,
    /// At this speed, the way it faces, and never over an edge.
    Walk(f32),
    /// As it was thrown.
    Ballistic,
    Fly(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locomotion {
    Walks,
    /// Walks, and falls through ledges.
    Plods,
    Flies,
    /// Flies through walls.
    Drifts,
    /// Flies through all but the bounds of its arena.
    Soars,
}

impl Locomotion {
    pub fn is_airborne(self) -> bool {
        !matches!(self, Self::Walks | Self::Plods)
    }
}

/// A brain that roams, notices the hero, closes in and makes its moves in turn.
#[derive(Clone, Copy, Debug)]
pub struct Hunter {
    pub approach: Approach,
    pub speed: f32,
    pub range: f32,
    pub attack: &'static [MoveStep],
    pub also: &'static [Vec<MoveStep>],
    pub moves_made: usize,
    pub home: Vec2,
}

/// A brain that makes a boss's moves in turn.
#[derive(Clone, Copy, Debug)]
pub struct Boss {
    pub id: BossId,
    pub is_enraged: bool,
    pub moves_made: usize,
    /// How much of its patience has gone since its last opening, from 0 to 1.
    pub temper: f32,
}

/// A blow can break its move off.
#[derive(Clone, Copy, Debug)]
pub struct Stagger {
    /// Only a mighty one does.
    pub is_heavy: bool,
    /// None throws it back.
    pub is_rooted: bool,
    pub left: Ticks,
}

/// So large that it shakes the ground, and eases the hero out of its body.
#[derive(Clone, Copy, Debug)]
pub struct Bulk;

/// What its death gives, besides coins.
#[derive(Clone, Copy, Debug)]
pub struct Loot {
    pub xp: u32,
    pub item: Option<ItemId>,
}
