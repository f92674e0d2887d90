//! All that a person or a bot can tell a fighter in one tick.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::sim::platform::{Motion, Side};

/// A direction, rounded to one of [`Aim::STEPS`] anticlockwise from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Aim(u16);

impl Aim {
    const STEPS: f32 = 1024.0;

    pub fn along(direction: Vec2) -> Self {
        let turns = libm::atan2f(direction.y, direction.x) / TAU;
        Self((turns * Self::STEPS).round().rem_euclid(Self::STEPS) as u16)
    }

    pub fn toward(side: Side) -> Self {
        Self(if side == Side::Left { Self::STEPS as u16 / 2 } else { 0 })
    }

    pub fn direction(self) -> Vec2 {
        Vec2::from_angle(f32::from(self.0) / Self::STEPS * TAU)
    }

    pub fn side(self) -> Side {
        Side::of(self.direction().x + 1e-3)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub motion: Motion,
    pub aim: Aim,
    pub fire: bool,
    /// Raises a lowered shield, and lowers a raised one.
    pub toggle_shield: bool,
    pub build: bool,
    /// Begins to use a medkit.
    #[serde(default)]
    pub heal: bool,
}

impl Command {
    /// Does nothing else.
    pub fn aiming(aim: Aim) -> Self {
        Self { aim, ..Self::default() }
    }
}
