//! Hit-stop and slow motion. The world takes the same steps, less often, so neither changes what
//! happens in it; a round's own timers run on.

use crate::time::Ticks;

/// In slow motion the world steps once in so many ticks.
const SLOWNESS: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tempo {
    stopped: Ticks,
    slowed: Ticks,
    is_waiting: bool,
}

impl Tempo {
    pub const SLOW_MOTION: Ticks = Ticks::seconds(0.8);

    /// Holds the world still after a blow.
    pub fn stop_for(&mut self, time: Ticks) {
        self.stopped = self.stopped.max(time);
    }

    /// For the blow that clears a level.
    pub fn slow_down(&mut self) {
        self.slowed = Self::SLOW_MOTION;
    }

    /// One tick. True if the world steps on it.
    pub fn tick(&mut self) -> bool {
        self.is_waiting = !self.stopped.is_zero() || !self.slowed.0.is_multiple_of(SLOWNESS);
        self.stopped.count_down();
        self.slowed.count_down();
        !self.is_waiting
    }

    /// Whether the world stood still on the last tick.
    pub fn is_waiting(self) -> bool {
        self.is_waiting
    }

    pub fn is_slow(self) -> bool {
        !self.slowed.is_zero()
    }

    pub fn has_just_slowed(self) -> bool {
        self.slowed == Self::SLOW_MOTION
    }

    /// Whether slow motion left the last tick out.
    pub fn is_between_steps(self) -> bool {
        self.is_slow() && self.is_waiting
    }
}
