//! Swings', shots' and spells'.

use glam::Vec2;
use hecs::Entity;

use crate::games::semoga::content::{Attack, AttackId, WeaponClass};
use crate::sim::platform::Side;
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Striker {
    /// With the class of weapon that its hits teach.
    Hero(WeaponClass),
    Foes,
}

#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub entity: Entity,
    pub feet: Vec2,
    pub facing: Side,
    pub team: Striker,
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
