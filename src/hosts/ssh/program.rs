//! What a session can run, and the limits that it runs under.

use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::input_queue::InputQueue;
use super::limits::Limits;
use super::meter::CpuBudget;
use crate::audio::{Sound, SpeakerStatus};
use crate::games::RemoteSound;
use crate::games::rooms::Presence;
use crate::hosts::cpu_time::timed;
use crate::hosts::doctor::Doctor;
use crate::hosts::link::App;
use crate::input::InputEvent;
use crate::term::{FrameBuffer, Probe};

/// An app that the server has more to say to.
pub trait Program: App + Send {
    /// Whether the link works.
    fn report(&mut self, _presence: Presence) {}

    fn notify(&mut self, _text: String) {}

    fn budget(&self) -> CpuBudget {
        CpuBudget::default()
    }

    /// Whether the last tick took in something that the player had asked the server for. The work
    /// on that counts as their input's.
    fn was_answered(&self) -> bool {
        false
    }

    /// Whether this session carries sound.
    fn set_sound(&mut self, _sound: RemoteSound) {}

    /// Since the last call.
    fn take_sounds(&mut self) -> Vec<Sound> {
        Vec::new()
    }

    /// A frame is being sent.
    fn note_frame(&mut self) {}

    /// Its own frame has left, so there is time for what other players want of it.
    fn serve_others(&mut self) {}
}

impl Program for Doctor {
    fn set_sound(&mut self, sound: RemoteSound) {
        self.report_sound(match sound.is_on {
            true => SpeakerStatus::Playing("through SSH"),
            false => SpeakerStatus::Silent("see Settings".to_owned()),
        });
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }
}

/// How well a session was served, for the log.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub ticks: u64,
    pub frames: u64,
    /// Times that the game was paused because the link or the server fell behind.
    pub interruptions: u32,
}

/// A program as its link sees it: held to the largest window and to its share of the processor,
/// with its use counted.
pub struct Supervised<'a> {
    pub program: &'a mut dyn Program,
    pub limits: &'a Limits,
    pub used_at: Instant,
    pub counts: Counts,
    queue: InputQueue,
    budget: CpuBudget,
    has_ticked: bool,
    /// The program has had input since its last tick.
    has_input: bool,
    /// What the last tick without input took. The rest of a tick's time is charged to its input.
    plain_tick: Duration,
}

impl<'a> Supervised<'a> {
    pub fn new(program: &'a mut dyn Program, limits: &'a Limits, now: Instant) -> Self {
        Self {
            budget: program.budget(),
            program,
            limits,
            used_at: now,
            counts: Counts::default(),
            queue: InputQueue::default(),
            has_ticked: true,
            has_input: false,
            plain_tick: Duration::ZERO,
        }
    }

    /// Lets more input through, once the last has been dealt with and paid for. A host that has
    /// fallen behind runs many ticks in one turn, and they share one allowance.
    pub fn begin_turn(&mut self, now: Instant) {
        if std::mem::take(&mut self.has_ticked) && self.budget.holds_until(now).is_none() {
            self.queue.refill();
            self.pass_input();
        }
    }

    fn pass_input(&mut self) {
        while let Some(event) = self.queue.pop() {
            self.has_input = true;
            self.program.input(event);
        }
    }

    /// It only sets a size, so it needn't wait.
    fn resize(&mut self, window: Size) {
        let picture = self.limits.picture(window);
        if picture != window {
            let most = self.limits.max_window;
            self.program.notify(format!("This server draws at most {most} cells."));
        }
        self.has_input = true;
        self.program.input(InputEvent::Resize(picture));
    }
}

impl App for Supervised<'_> {
    fn input(&mut self, event: InputEvent) {
        #[cfg(test)]
        assert_ne!(event, InputEvent::Paste(super::tests::POISON.into()), "a planted bug");
        match event {
            InputEvent::Resize(window) => return self.resize(window),
            InputEvent::Focus(_) => {}
            _ => self.used_at = Instant::now(),
        }
        let had_overflowed = self.queue.has_overflowed();
        self.queue.push(event);
        if self.queue.has_overflowed() && !had_overflowed {
            self.program.notify("That was too much input at once, so some was dropped.".into());
        }
        self.pass_input();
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
        self.has_ticked = true;
        let ((), spent) = timed(|| self.program.tick());
        if std::mem::take(&mut self.has_input) || self.program.was_answered() {
            self.budget.charge(spent.saturating_sub(self.plain_tick), Instant::now());
        } else {
            self.plain_tick = spent;
        }
    }

    fn is_still(&self) -> bool {
        self.program.is_still() && self.queue.is_empty()
    }

    fn has_changed(&self) -> bool {
        self.program.has_changed()
    }

    fn holds_frames(&self) -> bool {
        self.program.holds_frames()
    }

    fn draw(&mut self) -> &FrameBuffer {
        self.counts.frames += 1;
        self.program.note_frame();
        self.program.draw()
    }

    fn take_clipboard(&mut self) -> Option<String> {
        self.program.take_clipboard()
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
