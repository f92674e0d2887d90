//! One beat for all of a server's players. A thread that wakes once for several of them costs
//! less than one that wakes for each.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::hosts::link::TICK;

/// It divides a tick, so that frames stay evenly spaced. A whole tick would drop some.
const BEAT_NANOS: u128 = TICK.as_nanos() / 2;

static FIRST_BEAT: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The first beat that isn't before `at`.
pub fn on_the_beat(at: Instant) -> Instant {
    let beats = at.saturating_duration_since(*FIRST_BEAT).as_nanos().div_ceil(BEAT_NANOS);
    *FIRST_BEAT + Duration::from_nanos((beats * BEAT_NANOS) as u64)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn players_share_their_wakes_and_none_is_early_uneven_or_a_tick_late() {
        let dues = (1..=100).map(|player| *FIRST_BEAT + TICK * player / 100);
        for due in dues.clone() {
            assert!((due..due + TICK / 2).contains(&on_the_beat(due)));
            assert_eq!(on_the_beat(due + TICK * 600), on_the_beat(due) + TICK * 600);
        }
        assert_eq!(dues.map(on_the_beat).collect::<BTreeSet<_>>().len(), 2);
    }
}
