//! How much processor time a piece of work takes.

use std::time::Duration;

pub const CLOCK: &str = if cfg!(unix) { "thread CPU time" } else { "wall time" };

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = now();
    let result = work();
    (result, now().saturating_sub(start))
}

/// Other work on the machine hardly moves this clock, and nothing that is timed ever waits.
#[cfg(unix)]
fn now() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn now() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
