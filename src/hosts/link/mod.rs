//! One player's terminal session, with no I/O: bytes and the time go in, and bytes come out.
//!
//! A host loops: pass on what has arrived, call [`Link::advance`], write [`Link::take_output`] if
//! the last write has finished, and sleep until [`Link::deadline`] or until something happens.

mod app;
mod clock;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/link/deadlines.rs"]
mod deadlines;
#[cfg(test)]
#[path = "../../../tests/unit/hosts/link.rs"]
mod tests;

use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::input::{InputEvent, Key, MouseAction, MouseEvent};
pub use crate::term::Window;
use crate::term::{
    Blocks, Decoded, Decoder, Encoder, Environment, Pacer, Probe, TerminalReply, modes,
};
pub use app::App;
pub use clock::TICK;
use clock::TickClock;

/// How long to wait, on leaving, for input that is still on its way, beyond the round trip.
const DRAIN_PATIENCE: Duration = Duration::from_millis(700);
/// The same, for a terminal that has shown that it doesn't answer.
const BLIND_DRAIN: Duration = Duration::from_millis(50);

/// The gap between ticks while the app is still. Input ends it at once.
const DOZE: Duration = Duration::from_millis(250);

/// Past this many mouse moves in one tick, every other is dropped. The path must keep its shape,
/// because a slow link delivers a whirl of the sling in bunches.
const LONGEST_PATH: usize = 64;

/// The gap between pings on a still screen, for a host that sends more than frames.
const HEARTBEAT: Duration = Duration::from_millis(100);

const BELL: u8 = 0x07;

/// How the player's input arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    /// As bytes, mixed with the answers to our questions.
    Bytes,
    /// As ready events, from the Windows console. Answers would come as keys, so we ask nothing.
    Events,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LinkState {
    Running,
    /// The modes are off. Input is swallowed until the fence comes back, lest it reach the shell.
    Leaving {
        until: Instant,
    },
    Left,
}

#[derive(Debug)]
pub struct Link {
    format: InputFormat,
    window: Window,
    state: LinkState,
    entered_at: Instant,
    decoder: Decoder,
    probe: Probe,
    encoder: Encoder,
    pacer: Pacer,
    clock: TickClock,
    output: Vec<u8>,
    /// The host has taken output and not yet finished writing it.
    writing: bool,
    redraw: bool,
    dozing: bool,
    /// The mouse moves since the last tick or other event.
    mouse_path: Vec<InputEvent>,
    suspend_requested: bool,
    told_delay: Option<Duration>,
    /// When to ping even with no frame, if ever.
    next_heartbeat: Option<Instant>,
}

impl Link {
    /// Takes over the terminal. The app must already have this window's size.
    pub fn new(
        format: InputFormat,
        environment: Environment,
        window: Window,
        now: Instant,
        app: &mut impl App,
    ) -> Self {
        let mut link = Self {
            format,
            window,
            state: LinkState::Running,
            entered_at: now,
            decoder: Decoder::new(now),
            probe: Probe::new(environment),
            encoder: Encoder::default(),
            pacer: Pacer::new(now),
            clock: TickClock::new(now),
            output: modes::SCREEN_ON.into(),
            writing: false,
            redraw: true,
            dozing: false,
            mouse_path: Vec::new(),
            suspend_requested: false,
            told_delay: None,
            next_heartbeat: None,
        };
        if format == InputFormat::Bytes {
            link.output.extend(modes::INPUT_ON.as_bytes());
            link.probe.resized(window, &mut link.output);
            link.probe.ask(&mut link.output);
        }
        app.learn(&link.probe);
        link
    }

    /// Takes over the terminal again, after something else has had it.
    #[cfg(unix)]
    pub fn resume(&mut self, now: Instant, app: &mut impl App) {
        self.leave(now);
        let fresh = Self::new(self.format, self.probe.environment().clone(), self.window, now, app);
        let old = std::mem::replace(self, fresh);
        self.output.splice(..0, old.output);
        self.writing = old.writing;
    }

    pub fn receive(&mut self, bytes: &[u8], now: Instant, app: &mut impl App) {
        self.decoder.feed(bytes, now);
        self.dispatch(now, app);
    }

    fn dispatch(&mut self, now: Instant, app: &mut impl App) {
        while let Some(decoded) = self.decoder.pop() {
            match (decoded, self.state) {
                (Decoded::Input(event), _) => self.input(event, app),
                (Decoded::Reply(reply), LinkState::Running) => self.hear(reply, now, app),
                (Decoded::Reply(TerminalReply::Ready), _) => self.state = LinkState::Left,
                (Decoded::Reply(_), _) => {}
            }
        }
    }

    /// Takes in an event that needs no decoding.
    pub fn input(&mut self, event: InputEvent, app: &mut impl App) {
        if self.state != LinkState::Running {
            return;
        }
        self.pacer.notice_player();
        if let InputEvent::Mouse(MouseEvent { action: MouseAction::Move, .. }) = event {
            if self.mouse_path.len() == LONGEST_PATH {
                self.mouse_path = self.mouse_path.drain(..).step_by(2).collect();
            }
            self.mouse_path.push(event);
        } else if event.struck_key() == Some(Key::Ctrl('z')) {
            self.suspend_requested = true;
        } else if event.struck_key() == Some(Key::Ctrl('l')) {
            self.output.extend(modes::SCREEN_AGAIN.as_bytes().iter().filter(|_| !self.redraw));
            self.force_redraw();
        } else {
            self.mouse_path.drain(..).chain([event]).for_each(|event| app.input(event));
        }
    }

    fn hear(&mut self, reply: TerminalReply, now: Instant, app: &mut impl App) {
        if let TerminalReply::Cursor { column } = reply {
            self.pacer.begin(now);
            if !self.probe.awaits_cursor() {
                return self.pacer.hear(column, now);
            }
        }
        let glyphs = |probe: &Probe| (probe.quirks(), probe.dialect().blocks == Blocks::Lower);
        let glyphs_before = glyphs(&self.probe);
        self.probe.hear(reply, &mut self.output);
        self.decoder.set_mouse_scale(self.probe.findings().mouse_scale());
        if glyphs(&self.probe) != glyphs_before {
            self.force_redraw();
        }
        app.learn(&self.probe);
    }

    pub fn resize(&mut self, window: Window, app: &mut impl App) {
        if self.state != LinkState::Running {
            return;
        }
        if window.cells != std::mem::replace(&mut self.window, window).cells {
            self.input(InputEvent::Resize(window.cells), app);
        }
        self.probe.resized(window, &mut self.output);
        self.decoder.set_mouse_scale(self.probe.findings().mouse_scale());
        // Even at the old size: it may have been smaller meanwhile, and lost some cells.
        self.force_redraw();
    }

    fn force_redraw(&mut self) {
        self.encoder.invalidate();
        self.redraw = true;
    }

    /// Runs the ticks that are due, and draws if the link has room. Leaves once the app has quit.
    pub fn advance(&mut self, now: Instant, app: &mut impl App) {
        self.decoder.expire(now);
        self.dispatch(now, app);
        match self.state {
            LinkState::Running => {}
            LinkState::Leaving { until } if now < until => return,
            _ => return self.state = LinkState::Left,
        }

        if let Some(trip) = self.pacer.round_trip()
            && self.told_delay.is_none_or(|told| told.abs_diff(trip) >= TICK)
        {
            app.learn_delay(*self.told_delay.insert(trip));
        }
        if self.dozing {
            self.clock.skip_to(now);
        }
        let due = self.clock.advance(now, app.frames_per_second());
        for _ in 0..due.ticks {
            self.mouse_path.drain(..).for_each(|event| app.input(event));
            app.tick();
        }
        if self.pacer.falls_silent(now) || due.stalled {
            app.interrupt();
        }
        if app.has_quit() {
            self.leave(now);
        } else if !self.writing {
            self.draw(now, app);
        }
        self.dozing =
            app.is_still() && !app.has_changed() && !self.redraw && self.mouse_path.is_empty();
    }

    fn draw(&mut self, now: Instant, app: &mut impl App) {
        let start = self.output.len();
        let wanted = (self.redraw || app.has_changed()) && !app.holds_frames();
        if wanted && self.pacer.may_send() && self.clock.take_frame() {
            self.redraw = false;
            let frame = app.draw();
            self.encoder.dialect = self.probe.dialect();
            self.encoder.dialect.margin = frame.area().width < self.window.cells.width;
            self.encoder.encode(&self.probe.quirks().mend(frame), &mut self.output);
            self.output.extend(app.take_bell().then_some(BELL));
            if let Some(text) = app.take_clipboard() {
                self.output
                    .extend(format!("\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(text)).bytes());
            }
        }
        let length = self.output.len() - start;
        let beats = self.next_heartbeat.is_some_and(|at| now >= at) && self.pacer.is_idle();
        if (length > 0 || beats || self.pacer.should_ask_again(now))
            && let Some(column) = self.pacer.send(length, now)
        {
            self.next_heartbeat = self.next_heartbeat.map(|_| now + HEARTBEAT);
            self.encoder.ping(column, &mut self.output);
        }
    }

    /// When [`advance`](Self::advance) is next needed, if nothing arrives before.
    pub fn deadline(&self) -> Instant {
        let next = match self.state {
            LinkState::Leaving { until } => until,
            LinkState::Running if self.dozing => self.clock.next_wake() + DOZE,
            LinkState::Running | LinkState::Left => self.clock.next_wake(),
        };
        self.decoder.deadline().map_or(next, |deadline| deadline.min(next))
    }

    /// The bytes for one write, unless the last one is unfinished. No frame is drawn from here
    /// until [`written`](Self::written), so a blocked write holds back frames and nothing else.
    pub fn take_output(&mut self) -> Option<Vec<u8>> {
        let ready = !self.writing && !self.output.is_empty();
        self.writing |= ready;
        ready.then(|| std::mem::take(&mut self.output))
    }

    pub fn written(&mut self) {
        self.writing = false;
    }

    /// Pings a still screen too, so that [`has_room_to_spare`](Self::has_room_to_spare) stays true.
    pub fn start_heartbeat(&mut self, now: Instant) {
        self.next_heartbeat = Some(now);
    }

    /// Whether bytes beside the frames would wait behind none, and hold none up.
    pub fn has_room_to_spare(&self, now: Instant) -> bool {
        self.state == LinkState::Running && self.pacer.has_room_to_spare(now)
    }

    /// Whether frames are being skipped for want of throughput.
    pub fn is_slow(&self) -> bool {
        self.pacer.is_slow()
    }

    /// Whether the terminal has stopped answering, with no sign of the player since.
    pub fn is_silent(&self) -> bool {
        self.pacer.is_silent()
    }

    /// True once after Ctrl-Z. A host that can't suspend needn't ask.
    #[cfg(unix)]
    pub fn take_suspend_request(&mut self) -> bool {
        std::mem::take(&mut self.suspend_requested)
    }

    /// Gives the terminal back. Keep the loop going until [`has_left`](Self::has_left).
    pub fn leave(&mut self, now: Instant) {
        if self.state != LinkState::Running {
            return;
        }
        let patience = match self.pacer.round_trip() {
            Some(round_trip) => round_trip + DRAIN_PATIENCE,
            None if self.format == InputFormat::Events => Duration::ZERO,
            None if self.probe.findings().answers => DRAIN_PATIENCE,
            // The first answers may still be on their way.
            None => DRAIN_PATIENCE.saturating_sub(now - self.entered_at).max(BLIND_DRAIN),
        };
        if self.format == InputFormat::Bytes {
            self.output.extend([modes::INPUT_OFF, modes::FENCE].concat().as_bytes());
        }
        self.output.extend(modes::SCREEN_OFF.as_bytes());
        self.state = LinkState::Leaving { until: now + patience };
    }

    /// Whether leaving is over. If the terminal has stopped reading, some output may be unwritten.
    pub fn has_left(&self) -> bool {
        self.state == LinkState::Left
    }

    /// Whether all output has been written.
    pub fn is_flushed(&self) -> bool {
        !self.writing && self.output.is_empty()
    }
}
