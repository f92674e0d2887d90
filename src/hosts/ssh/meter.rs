//! Holds what one player uses to a rate: bytes of input, and processor time.

use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::{Duration, Instant};

use super::locked;
use crate::hosts::cpu_time::timed;

/// A player's input may use one part in this many of a core...
const CPU_SHARE: u32 = 20;
/// ...after this much at once, which is far more than any level takes to start.
const CPU_BURST: Duration = Duration::from_millis(500);

/// Use is counted as the time that it takes to earn.
#[derive(Debug)]
pub struct Meter {
    /// Use may run this far ahead of its rate before it has to wait.
    burst: Duration,
    /// When all use so far will have been earned.
    earned_at: Instant,
    /// When use was last wholly within its rate.
    calm_at: Instant,
}

impl Meter {
    pub fn new(burst: Duration, now: Instant) -> Self {
        Self { burst, earned_at: now, calm_at: now }
    }

    pub fn count(&mut self, time_to_earn: Duration, now: Instant) {
        if self.earned_at <= now {
            (self.earned_at, self.calm_at) = (now, now);
        }
        self.earned_at += time_to_earn;
    }

    /// Until when no more should be used.
    pub fn holds_until(&self, now: Instant) -> Option<Instant> {
        self.earned_at.checked_sub(self.burst).filter(|&until| until > now)
    }

    /// How long use has been, and will be, ahead of its rate.
    pub fn time_ahead(&self) -> Duration {
        self.earned_at - self.calm_at
    }
}

/// The processor time that one player may cause. Clones share it.
#[derive(Clone)]
pub struct CpuBudget(Arc<Mutex<Meter>>);

impl Default for CpuBudget {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Meter::new(CPU_BURST * CPU_SHARE, Instant::now()))))
    }
}

impl CpuBudget {
    pub fn charge(&self, spent: Duration, now: Instant) {
        locked(&self.0).count(spent * CPU_SHARE, now);
    }

    /// Does `work`, and charges for it.
    pub fn spend<T>(&self, work: impl FnOnce() -> T) -> T {
        let (result, spent) = timed(work);
        self.charge(spent, Instant::now());
        result
    }

    pub fn holds_until(&self, now: Instant) -> Option<Instant> {
        locked(&self.0).holds_until(now)
    }

    /// Runs `task`, which has to wait whenever it has overspent.
    pub async fn limit<T>(self, task: impl Future<Output = T>) -> T {
        let mut task = pin!(task);
        loop {
            let stint = std::future::poll_fn(|cx| match self.spend(|| task.as_mut().poll(cx)) {
                Poll::Ready(output) => Poll::Ready(Ok(output)),
                Poll::Pending => {
                    self.holds_until(Instant::now()).map(Err).map_or(Poll::Pending, Poll::Ready)
                }
            });
            match stint.await {
                Ok(output) => return output,
                Err(until) => tokio::time::sleep_until(until.into()).await,
            }
        }
    }
}
