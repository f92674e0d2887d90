//! Turns wall time into ticks, and ticks into chances to draw.

use std::time::{Duration, Instant};

use crate::time::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// Any more would play out a stretch of the game that the player never saw.
const MOST_CAUGHT_UP: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub ticks: u32,
    /// More were due, and have been dropped.
    pub stalled: bool,
}

#[derive(Clone, Debug)]
pub struct TickClock {
    next_tick: Instant,
    /// Each tick earns the frame rate, and a frame costs the tick rate.
    frame_credit: u32,
    frame_rate: u32,
}

impl TickClock {
    pub fn new(now: Instant) -> Self {
        Self { next_tick: now + TICK, frame_credit: TICKS_PER_SECOND, frame_rate: TICKS_PER_SECOND }
    }

    /// When the next tick is due, or the one after if the next can't be drawn anyway.
    pub fn next_wake(&self) -> Instant {
        let drawn = self.frame_credit + self.frame_rate >= TICKS_PER_SECOND;
        if drawn { self.next_tick } else { self.next_tick + TICK }
    }

    /// Drops all but one of the ticks that are due.
    pub fn skip_to(&mut self, now: Instant) {
        self.next_tick = self.next_tick.max(now);
    }

    pub fn advance(&mut self, now: Instant, frames_per_second: u32) -> Due {
        let mut ticks = 0;
        while self.next_tick <= now && ticks < MOST_CAUGHT_UP {
            self.next_tick += TICK;
            ticks += 1;
        }
        let stalled = self.next_tick <= now;
        if stalled {
            self.next_tick = now + TICK;
        }
        let rate = frames_per_second.clamp(1, TICKS_PER_SECOND);
        self.frame_credit = (self.frame_credit + ticks * rate).min(TICKS_PER_SECOND + rate - 1);
        self.frame_rate = rate;
        Due { ticks, stalled }
    }

    /// Whether the frame rate allows a frame now. If so it counts as drawn.
    pub fn take_frame(&mut self) -> bool {
        let rest = self.frame_credit.checked_sub(TICKS_PER_SECOND);
        rest.inspect(|&rest| self.frame_credit = rest).is_some()
    }
}
