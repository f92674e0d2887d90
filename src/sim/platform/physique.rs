//! How one kind of walker is built and moves.

use glam::Vec2;
use serde::Deserialize;

use crate::time::Ticks;

/// In tiles and seconds. The default is a person, who clears three tiles up or four across.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Physique {
    pub size: Vec2,
    pub run_speed: f32,
    pub acceleration: f32,
    pub air_acceleration: f32,
    pub jump_height: f32,
    pub gravity: f32,
    pub max_fall_speed: f32,
    /// How long after leaving the ground a jump still works.
    pub coyote_time: Ticks,
    /// How long before landing a jump may be asked for.
    pub jump_buffer: Ticks,
    /// A corner that is clipped by no more than this is slid around.
    pub corner_correction: f32,
}

impl Physique {
    pub fn jump_speed(&self) -> f32 {
        self.speed_to_rise(self.jump_height)
    }

    pub fn speed_to_rise(&self, height: f32) -> f32 {
        (2.0 * self.gravity * height).max(0.0).sqrt()
    }
}

impl Default for Physique {
    fn default() -> Self {
        Self {
            size: Vec2::new(0.9, 1.8),
            run_speed: 7.5,
            acceleration: 110.0,
            air_acceleration: 80.0,
            jump_height: 3.4,
            gravity: 48.0,
            max_fall_speed: 20.0,
            coyote_time: Ticks(6),
            jump_buffer: Ticks(7),
            corner_correction: 0.35,
        }
    }
}
