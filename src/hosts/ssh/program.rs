//! What a session can run, and the watch that is kept on it.

use std::time::{Duration, Instant};

use super::limits::Limits;
use crate::games::rooms::Presence;
use crate::hosts::doctor::Doctor;
use crate::hosts::link::App;
use crate::input::InputEvent;
use crate::term::{FrameBuffer, Probe};

/// An app that the server has more to say to.
pub trait Program: App + Send {
    /// Whether the link works.
    fn report(&mut self, _presence: Presence) {}

    fn notify(&mut self, _text: String) {}
}

impl Program for Doctor {}

/// How well a session was served, for the log.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub ticks: u64,
    pub frames: u64,
    /// Times that the game was paused because the link or the server fell behind.
    pub interruptions: u32,
}

/// A program as its link sees it: held to the largest window, with its use counted.
pub struct Supervised<'a> {
    pub program: &'a mut dyn Program,
    pub limits: &'a Limits,
    pub used_at: Instant,
    pub counts: Counts,
}

impl App for Supervised<'_> {
    fn input(&mut self, event: InputEvent) {
        #[cfg(test)]
        assert_ne!(event, InputEvent::Paste(super::tests::POISON.into()), "a planted bug");
        match event {
            InputEvent::Resize(window) => {
                let picture = self.limits.picture(window);
                if picture != window {
                    let most = self.limits.max_window;
                    self.program.notify(format!("This server draws at most {most} cells."));
                }
                self.program.input(InputEvent::Resize(picture));
            }
            InputEvent::Focus(_) => self.program.input(event),
            _ => {
                self.used_at = Instant::now();
                self.program.input(event);
            }
        }
    }

    fn learn(&mut self, probe: &Probe) {
        self.program.learn(probe);
    }

    fn learn_delay(&mut self, round_trip: Duration) {
        self.program.learn_delay(round_trip);
    }

    fn interrupt(&mut self) {
        self.counts.interruptions += 1;
        self.program.report(Presence::Away);
        self.program.interrupt();
    }

    fn tick(&mut self) {
        self.counts.ticks += 1;
        self.program.tick();
    }

    fn is_still(&self) -> bool {
        self.program.is_still()
    }

    fn has_changed(&self) -> bool {
        self.program.has_changed()
    }

    fn draw(&mut self) -> &FrameBuffer {
        self.counts.frames += 1;
        self.program.draw()
    }

    fn take_bell(&mut self) -> bool {
        self.program.take_bell()
    }

    fn frames_per_second(&self) -> u32 {
        self.program.frames_per_second()
    }

    fn has_quit(&self) -> bool {
        self.program.has_quit()
    }
}
