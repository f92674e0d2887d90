//! Game time, counted in fixed ticks.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// Rules step this often, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of one tick in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// `4:05`, for 245 seconds.
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A span of game time, or a moment counted from some start. Arithmetic saturates.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);

    /// The nearest whole number of ticks.
    pub const fn seconds(seconds: f32) -> Self {
        Self((seconds * TICKS_PER_SECOND as f32 + 0.5) as u32)
    }

    pub const fn as_seconds(self) -> f32 {
        self.0 as f32 * DT
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn count_up(&mut self) {
        *self += Self(1);
    }

    /// Takes off one tick; true on the tick that reaches zero.
    pub fn count_down(&mut self) -> bool {
        let expires = self.0 == 1;
        *self = *self - Self(1);
        expires
    }

    /// How much of `whole` this is, from 0 to 1.
    pub fn share_of(self, whole: Self) -> f32 {
        (self.0 as f32 / whole.0.max(1) as f32).min(1.0)
    }

    /// The frame that an animation shows at this moment, if each lasts `each` ticks.
    pub const fn frame(self, each: u32) -> usize {
        (self.0 / each) as usize
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
