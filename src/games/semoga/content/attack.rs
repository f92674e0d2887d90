//! What a swing, a shot or a spell is. The hero, monsters, bosses and traps all use these.

use glam::Vec2;
use serde::Deserialize;

use super::AttackId;
use crate::gfx::Paint;
use crate::time::Ticks;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    pub shape: AttackLook,
    /// The colour of its warning and its sparks.
    pub paint: Paint,
    pub size: Vec2,
    /// From the attacker's feet to its centre, for an attacker who faces right.
    pub offset: Vec2,
    pub aim: AttackOrigin,
    pub flight: Trajectory,
    pub speed: f32,
    pub count: u32,
    /// Between one and the next: radians in a fan, tiles otherwise.
    pub spread: f32,
    /// How long it only shows where it will be.
    pub warning: Ticks,
    /// How much later each one comes than the one before.
    pub stagger: Ticks,
    pub life: Ticks,
    /// Multiplies the attacker's damage.
    pub power: f32,
    /// The speed at which it throws a monster back.
    pub knock: f32,
    /// Whether it goes on after a hit.
    pub pierces: bool,
    /// Whether it tries a boss's patience, and sets off a parry.
    pub provokes: bool,
    /// A foe's shot that a blow sends back, to daze what it meets.
    pub returns: bool,
    /// It reaches a foe under the floor, and dazes it.
    pub unearths: bool,
    /// A foe's attack that hurts other foes too.
    pub hurts_all: bool,
    /// The attack that it leaves where it lands.
    pub leaves: Option<AttackId>,
    /// Played when the warning ends.
    pub sound: Option<String>,
    pub shake: f32,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            shape: AttackLook::Arc,
            paint: Paint::White,
            size: Vec2::splat(0.6),
            offset: Vec2::new(0.8, 1.0),
            aim: AttackOrigin::Ahead,
            flight: Trajectory::Straight,
            speed: 0.0,
            count: 1,
            spread: 0.0,
            warning: Ticks::ZERO,
            stagger: Ticks::ZERO,
            life: Ticks::seconds(3.0),
            power: 1.0,
            knock: 6.0,
            pierces: false,
            provokes: true,
            returns: false,
            unearths: false,
            hurts_all: false,
            leaves: None,
            sound: None,
            shake: 0.0,
        }
    }
}

/// How it is drawn.
#[derive(Debug, PartialEq, Deserialize)]
pub enum AttackLook {
    Sprite(String),
    /// A sprite that rises out of the floor.
    Spike(String),
    Arc,
    Thrust,
    Whirl,
    Tongue,
    Beam,
    Bolt,
    Blaze,
}

/// Where it starts, and which way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum AttackOrigin {
    /// A fan, the way the attacker faces.
    Ahead,
    /// A fan, at the target.
    AtTarget,
    /// Evenly all round; two go left and right.
    Around,
    /// In an arc that lands on the target.
    Lobbed,
    /// On the floor, in a row centred under the target.
    Underfoot,
    /// On the floor, in a row that leads away from the attacker.
    Marching,
    /// From on high, in a row with one straight above the target.
    Overhead,
    /// On each of the nearest targets.
    Smiting,
    /// From wall to wall of the arena.
    Across,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Trajectory {
    /// Ends at a wall.
    Straight,
    /// Passes through walls.
    Ghostly,
    /// Moves with the attacker.
    Held,
    Falling,
    Bouncing,
    Homing,
    /// Circles the attacker, ever wider.
    Orbiting,
}
