//! The loop that runs an app in the process's own terminal, and restores it on every way out.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::anyhow;

use super::panics::HeldPanics;
use super::system;
use super::terminal::{Terminal, Tty, TtyEvent, window};
use crate::hosts::link::{App, Link};

/// How long the last write may take, once there is nothing else to wait for.
const FLUSH_PATIENCE: Duration = Duration::from_millis(200);

impl Terminal {
    /// Runs `app` until it quits, a signal ends it or the terminal closes. A panic is an error.
    pub fn run(self, app: &mut impl App) -> anyhow::Result<()> {
        let _panics = HeldPanics::start();
        let tty = Tty::open()?;
        let link =
            Link::new(system::INPUT_FORMAT, self.environment, self.window, Instant::now(), app);
        let mut host = LocalHost { tty, link, app, process: ProcessState::default() };
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| host.play()));
        host.give_back();
        outcome.map_err(|_| anyhow!("stopped by a bug; please report the lines above"))
    }
}

/// What has happened to the process.
#[derive(Debug, Default)]
struct ProcessState {
    closed: bool,
    terminated: bool,
    #[cfg(unix)]
    job: Option<system::Job>,
}

struct LocalHost<'a, A> {
    tty: Tty,
    link: Link,
    app: &'a mut A,
    process: ProcessState,
}

impl<A: App> LocalHost<'_, A> {
    fn play(&mut self) {
        // The window may have changed before we were listening for that.
        self.link.resize(window(), self.app);
        while !self.app.has_quit() {
            if self.must_end() {
                return self.app.quit();
            }
            self.turn();
            #[cfg(unix)]
            self.control_job();
        }
    }

    fn must_end(&self) -> bool {
        self.process.closed || self.process.terminated
    }

    fn turn(&mut self) {
        self.link.advance(Instant::now(), self.app);
        self.exchange(self.link.deadline());
    }

    /// Writes, and reads what has come by `deadline`.
    fn exchange(&mut self, deadline: Instant) {
        self.link.take_output().into_iter().for_each(|bytes| self.tty.write(bytes));
        for message in self.tty.wait(deadline) {
            match message {
                TtyEvent::Input(input) => system::deliver(input, &mut self.link, self.app),
                #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
                TtyEvent::Pad(event) => self.link.input(event, self.app),
                TtyEvent::Resized => self.link.resize(window(), self.app),
                TtyEvent::Written => self.link.written(),
                TtyEvent::Closed => self.process.closed = true,
                TtyEvent::Terminated => self.process.terminated = true,
                #[cfg(unix)]
                TtyEvent::Job(job) => self.process.job = Some(job),
            }
        }
    }

    /// Turns the modes off, and waits until the terminal has seen that. The app isn't called.
    fn give_back(&mut self) {
        self.link.leave(Instant::now());
        while !self.process.closed && !self.link.has_left() {
            self.turn();
        }
        let deadline = Instant::now() + FLUSH_PATIENCE;
        while !self.process.closed && !self.link.is_flushed() && Instant::now() < deadline {
            self.exchange(deadline);
        }
    }
}

#[cfg(unix)]
impl<A: App> LocalHost<'_, A> {
    fn control_job(&mut self) {
        let job = self.process.job.take();
        let suspends = self.link.take_suspend_request() || job == Some(system::Job::Suspend);
        if !suspends && job.is_none() {
            return;
        }
        self.app.interrupt();
        if suspends {
            self.give_back();
            if !self.must_end() {
                system::leave_raw_mode();
                system::stop();
            }
        }
        self.resume();
    }

    fn resume(&mut self) {
        // After `bg` or `kill`, touching the terminal would only stop us again.
        while !self.must_end() {
            self.exchange(Instant::now() + Duration::from_millis(50));
            if !self.must_end() && system::is_in_foreground() {
                self.process.job = None;
                self.process.closed = system::enter_raw_mode().is_err();
                self.link.resume(Instant::now(), self.app);
                return self.link.resize(window(), self.app);
            }
        }
    }
}
