//! What happened in a step, for the view to show and the screens to act on.

use glam::Vec2;

use super::Foe;
use crate::games::semoga::content::{Attack, Thing};
use crate::games::semoga::rules::progress::{Notice, Refusal};
use crate::gfx::Paint;
use crate::sim::platform::{Side, Walker};

#[derive(Clone, Debug)]
pub enum Event {
    Jumped,
    Landed,
    Bounced,
    /// The hero fell in, and is back on firm ground.
    Rescued,
    Swapped,
    SkillUsed,
    SkillReady,
    Healed(u32),
    Refused(Refusal),
    Hurt(u32),
    Died,
    /// An attack's warning is over.
    Unleashed(&'static Attack),
    /// A shot met the ground or a wall.
    Spent(Paint, Vec2),
    Hit {
        at: Vec2,
        damage: u32,
        towards: Side,
        critical: bool,
        on_boss: bool,
    },
    Slain {
        at: Vec2,
        paint: Paint,
        xp: u32,
    },
    /// A foe starts to wind up.
    Warned,
    /// Something heavy met a wall or the floor.
    Thud(Vec2),
    Broke(Vec2),
    BossWoke,
    BossEnraged,
    BossFell(Box<(Walker, Foe)>),
    /// The hero holds the material of the boss with this id.
    MaterialWon(&'static str),
    CoinTaken(Vec2),
    ChestOpened(Vec2),
    CheckpointLit(Vec2),
    Noticed(Notice),
    /// A person, sign, door or crystal, which the screens answer.
    Used(Thing),
    CrewCalled(String),
    /// The ship has reached this region.
    Landfall(String),
}
