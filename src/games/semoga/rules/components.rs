//! What entities are made of. Each also has an `Id`, and a `Walker` for its body; one that faces
//! a way has a `Side`.

use glam::Vec2;
use hecs::Entity;

use crate::games::semoga::content::{
    Approach, Attack, AttackId, BossId, ItemId, MonsterId, Spot, Step, WeaponClass,
};
use crate::sim::platform::Side;
use crate::time::Ticks;

// The hero's. His HP and gear outlast the region, so they are in `Progress`.

#[derive(Clone, Copy, Debug, Default)]
pub struct Swing {
    pub action: Action,
    pub combo: usize,
    /// Until the next blow starts a combo afresh.
    pub combo_left: Ticks,
    /// How much longer a press of the attack key counts.
    pub wanted: Ticks,
}

/// What the weapon is doing, and for how much longer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Action {
    #[default]
    Ready,
    Windup(Ticks),
    Recovery(Ticks),
    Lunge(Ticks),
    Drink(Ticks),
}

/// What his dodges and leaps have earned him.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reflexes {
    /// How much longer a blow counts as coming out of a dodge.
    pub after_dodge: Ticks,
    /// How much longer his next blow is doubled.
    pub keen: Ticks,
    /// This dodge has already passed through something.
    pub has_evaded: bool,
    pub has_outlasted_death: bool,
}

/// The potions drunk in a fight with no way out, which losing it gives back.
#[derive(Clone, Debug, Default)]
pub struct Drunk(pub Vec<ItemId>);

/// The wait until the skill can be used again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cooldown {
    pub left: Ticks,
    pub whole: Ticks,
}

/// Until he can be hurt again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mercy(pub Ticks);

/// Where he is put back after a fall, and how long until he can move again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rescue {
    pub firm_ground: Vec2,
    pub winded: Ticks,
}

// Foes'.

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
    pub steps: &'static [Step],
    /// How long that step has run, and where it is headed.
    pub age: Ticks,
    pub target: Vec2,
    /// Those that it has taken in that step.
    pub blows: u32,
}

impl Move {
    pub fn begin(&mut self, steps: &'static [Step]) {
        (self.steps, self.age, self.blows) = (steps, Ticks::ZERO, 0);
    }

    pub fn stance(&self) -> Stance {
        match self.steps {
            [Step::Rest(_), ..] => Stance::Open,
            [Step::Dazed(_), ..] | [Step::Fly { to: Spot::Below, .. }, ..] => Stance::Dazed,
            [Step::Parry { .. }, ..] => Stance::Parrying,
            [Step::Gather { .. }, ..] => Stance::Gathering,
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
    pub attack: &'static [Step],
    pub also: &'static [Vec<Step>],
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

// Swings', shots' and spells'.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// With the class of weapon that its hits teach.
    Hero(WeaponClass),
    Foes,
}

#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub entity: Entity,
    pub feet: Vec2,
    pub facing: Side,
    pub team: Team,
    pub damage: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub id: AttackId,
    pub attack: &'static Attack,
    /// Its body takes this on once the warning is over.
    pub velocity: Vec2,
    /// Until its warning starts, and since.
    pub delay: Ticks,
    pub age: Ticks,
    /// The hero has sent it back.
    pub is_returned: bool,
}

impl Strike {
    /// Not as it leaves the hand, or blind blows would do it.
    pub fn can_be_returned(&self) -> bool {
        self.attack.returns && !self.is_returned && self.live_for() > Some(Ticks(15))
    }

    /// How long it has been able to hurt; `None` while it only warns.
    pub fn live_for(&self) -> Option<Ticks> {
        (self.age > self.attack.warning).then(|| self.age - self.attack.warning)
    }
}

/// The foes that a strike has hit, and won't again.
#[derive(Clone, Debug, Default)]
pub struct Struck(pub Vec<Entity>);

// Those of what lies about. What is found once in a game has a `FindId`, and what stays put and is
// used has a `Placed`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pickup {
    Coin(u32),
    Heart,
    Item(ItemId),
    Material(BossId),
}

/// A pickup that falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loose {
    /// Left by a foe. After this long it is drawn to the hero.
    Spoils(Ticks),
    /// Put down by the hero, who has not yet stepped away from it.
    Underfoot,
    PutDown,
}
