//! The hero's. His HP and gear outlast the region, so they are in `Progress`.

use glam::Vec2;

use crate::games::semoga::content::ItemId;
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, Default)]
pub struct Swing {
    pub action: WeaponAction,
    pub combo: usize,
    /// Until the next blow starts a combo afresh.
    pub combo_left: Ticks,
    /// How much longer a press of the attack key counts.
    pub wanted: Ticks,
}

/// What the weapon is doing, and for how much longer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum WeaponAction {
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
