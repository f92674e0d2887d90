//! What entities are made of. Each also has an `Id`, and a `Walker` for its body; one that faces
//! a way has a `Side`.

mod foe;
mod hero;
mod strike;

pub use foe::{
    Active, Boss, Bulk, ContactDamage, Cover, Drive, Health, Hunter, Locomotion, Loot, Move, Pose,
    Power, Species, Stagger, Stance,
};
pub use hero::{Cooldown, Drunk, Mercy, Reflexes, Rescue, Swing, WeaponAction};
pub use strike::{Caster, Strike, Striker, Struck};

use crate::games::semoga::content::{BossId, ItemId};
use crate::time::Ticks;

// Those of what lies about. What is found once in a game has a `FindId`, and what stays put and is
// used has a `MapThing`.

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
