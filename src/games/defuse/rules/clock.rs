//! The countdown, which rewards and punishments move, slow and hurry.

use serde::{Deserialize, Serialize};

use crate::games::defuse::content::Adjustment;
use crate::time::TICKS_PER_SECOND;

/// The pace of a true clock, in percent.
const TRUE_PACE: u32 = 100;
/// Time is kept in hundredths of a tick, so that any pace counts down exactly.
const UNITS_PER_SECOND: u32 = TICKS_PER_SECOND * TRUE_PACE;
const SLOWEST: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    left: u32,
    start: u32,
    pace: u32,
}

impl Clock {
    pub fn new(seconds: u32, reward: Adjustment) -> Self {
        let start = seconds.saturating_add(reward.seconds).saturating_mul(UNITS_PER_SECOND);
        Self { left: start, start, pace: TRUE_PACE.saturating_sub(reward.percent).max(SLOWEST) }
    }

    /// Counts down one tick; true if the display changed.
    pub fn tick(&mut self) -> bool {
        let shown = self.shown();
        self.left = self.left.saturating_sub(self.pace.max(SLOWEST));
        self.shown() != shown
    }

    pub fn punish(&mut self, punishment: Adjustment) {
        self.left = self.left.saturating_sub(punishment.seconds.saturating_mul(UNITS_PER_SECOND));
        self.pace = self.pace.saturating_add(punishment.percent);
    }

    /// A saved clock that can run: `fresh` stands in for what it lacks, and it is no faster than a
    /// true clock with `punished` percent added.
    pub fn mended(self, fresh: Self, punished: u32) -> Self {
        let or = |own: u32, fresh: u32| if own == 0 { fresh } else { own };
        let start = or(self.start, fresh.start);
        let pace = or(self.pace, fresh.pace).min(TRUE_PACE.saturating_add(punished));
        Self { left: or(self.left, start), start, pace }
    }

    /// With so many seconds left.
    pub fn showing(self, seconds: u32) -> Self {
        Self { left: seconds.saturating_mul(UNITS_PER_SECOND), ..self }
    }

    pub fn has_run_out(self) -> bool {
        self.left == 0
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.left) / f64::from(UNITS_PER_SECOND)
    }

    /// The whole seconds on the display, which reads zero only when time is up.
    pub fn shown(self) -> u32 {
        self.left.div_ceil(UNITS_PER_SECOND)
    }

    /// How much of the starting time is left, from 0 to 1.
    pub fn share_left(self) -> f32 {
        (self.left as f32 / self.start.max(1) as f32).min(1.0)
    }

    /// How fast it runs, in percent of a true clock.
    pub fn pace(self) -> u32 {
        self.pace
    }
}
