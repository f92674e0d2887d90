//! Holds one player's input to a rate.

use std::time::{Duration, Instant};

/// Input may run this far ahead of its rate before it has to wait.
const BURST: Duration = Duration::from_millis(250);
/// Input that has had to wait for this long is no paste.
const FLOOD: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct Meter {
    bytes_per_second: u32,
    /// When all input so far will have been earned.
    earned_at: Instant,
    /// When input was last wholly within its rate.
    calm_at: Instant,
}

impl Meter {
    pub fn new(bytes_per_second: u32, now: Instant) -> Self {
        Self { bytes_per_second, earned_at: now, calm_at: now }
    }

    pub fn count(&mut self, bytes: usize, now: Instant) {
        if self.earned_at <= now {
            (self.earned_at, self.calm_at) = (now, now);
        }
        self.earned_at += Duration::from_secs(bytes as u64) / self.bytes_per_second;
    }

    /// Until when no more should be read.
    pub fn holds_until(&self, now: Instant) -> Option<Instant> {
        self.earned_at.checked_sub(BURST).filter(|&until| until > now)
    }

    pub fn is_flooded(&self) -> bool {
        self.earned_at - self.calm_at > FLOOD
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_waits_and_only_a_lasting_one_is_a_flood() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut meter = Meter::new(1000, start);
        meter.count(200, start);
        assert_eq!(meter.holds_until(start), None);
        meter.count(3050, start);
        assert_eq!(meter.holds_until(start), Some(at(3)));
        meter.count(3000, at(4));
        assert!(!meter.is_flooded());
        meter.count(3000, at(6));
        assert!(meter.is_flooded());
    }
}
