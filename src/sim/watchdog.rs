//! Lets a host stop a long simulation, such as a solver's, from another thread.
//!
//! Every physics step calls [`note_step`]. On a thread that no watchdog guards, as a cabinet's is,
//! that does nothing. On one whose watchdog has been stopped it unwinds to [`Watchdog::guard`], so
//! no solver or check has to pass a flag down.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

#[derive(Debug, Default)]
pub struct Watchdog {
    is_stopped: AtomicBool,
    steps: AtomicU64,
}

thread_local! {
    static ON_GUARD: RefCell<Option<Arc<Watchdog>>> = const { RefCell::new(None) };
}

impl Watchdog {
    /// What `work` gives, unless it is stopped or panics.
    pub fn guard<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> Option<T> {
        let outer = ON_GUARD.replace(Some(Arc::clone(self)));
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        ON_GUARD.set(outer);
        outcome.ok()
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    /// How many physics steps the guarded work has taken.
    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }
}

pub(super) fn note_step() {
    let must_stop = ON_GUARD.with_borrow(|watchdog| {
        watchdog.as_ref().is_some_and(|watchdog| {
            watchdog.steps.fetch_add(1, Relaxed);
            watchdog.is_stopped.load(Relaxed)
        })
    });
    if must_stop {
        // Unlike a panic, this prints nothing.
        panic::resume_unwind(Box::new(()));
    }
}
