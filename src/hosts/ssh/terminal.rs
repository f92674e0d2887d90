//! The loop that runs a program on one player's terminal, and gives the terminal back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use tokio::time::{sleep_until, timeout, timeout_at};

use super::beat::on_the_beat;
use super::ending::LeaveReason;
use super::limits::Limits;
use super::meter::Meter;
use super::pipe::{Incoming, Pipe, PipeEvent};
use super::program::{Counts, Program, Supervised};
use super::sound::{self, Listener};
use crate::games::rooms::Presence;
use crate::hosts::link::{App, InputFormat, Link, Window};
use crate::input::InputEvent;
use crate::term::{Environment, FrameBuffer, Probe};

const LEAVE_PATIENCE: Duration = Duration::from_secs(3);
/// What a resize counts as, in bytes of input.
const RESIZE_COST: usize = 64;
/// Input may run this far ahead of its rate before it has to wait.
const INPUT_BURST: Duration = Duration::from_millis(250);
/// Input that has had to wait for this long is no paste.
const FLOOD: Duration = Duration::from_secs(5);
/// After a longer turn the other players go first, even if more is waiting here.
const LONG_TURN: Duration = Duration::from_millis(2);

pub struct RemoteTerminal {
    pipe: Pipe,
    environment: Environment,
    window: Window,
    is_compressed: bool,
    /// There is none until a program has run.
    link: Option<Link>,
}

impl RemoteTerminal {
    pub fn new(pipe: Pipe, environment: Environment, window: Window, is_compressed: bool) -> Self {
        Self { pipe, environment, window, is_compressed, link: None }
    }

    pub fn size(&self) -> Size {
        self.window.cells
    }

    /// Starts the stream of sound. False if it would land on the screen.
    pub async fn prepare_sound(&mut self) -> bool {
        sound::send_header(&mut self.pipe, &mut self.window).await
    }

    /// Runs `program` until it quits or panics, the client goes, a limit is passed or `stop` ends.
    pub async fn run(
        &mut self,
        program: &mut dyn Program,
        listener: Option<Listener>,
        limits: &Limits,
        stop: impl Future<Output = LeaveReason>,
    ) -> (LeaveReason, Counts) {
        let now = Instant::now();
        let mut app = Supervised::new(program, limits, now);
        app.program.report(Presence::Here);
        app.input(InputEvent::Resize(self.window.cells));
        let mut link =
            Link::new(InputFormat::Bytes, self.environment.clone(), self.window, now, &mut app);
        listener.iter().for_each(|_| link.start_heartbeat(now));
        let mut run = Run {
            pipe: &mut self.pipe,
            link: self.link.insert(link),
            app,
            listener,
            meter: Meter::new(INPUT_BURST, now),
            heard_at: now,
            may_suggest_compression: !self.is_compressed,
        };
        let ending = tokio::select! {
            biased;
            ending = stop => ending,
            ending = run.go() => ending,
        };
        (ending, run.app.counts)
    }

    /// Restores the terminal, says why, and closes the channel.
    pub async fn close(mut self, ending: LeaveReason) {
        if let Some(link) = self.link.as_mut().filter(|_| ending.is_heard()) {
            // If this takes too long the pipe is stuck, which closing it finds out too.
            let _ = timeout(LEAVE_PATIENCE, leave(link, &mut self.pipe)).await;
        }
        self.pipe.close(ending).await;
    }
}

struct Run<'a> {
    pipe: &'a mut Pipe,
    link: &'a mut Link,
    app: Supervised<'a>,
    listener: Option<Listener>,
    meter: Meter,
    heard_at: Instant,
    may_suggest_compression: bool,
}

impl Run<'_> {
    async fn go(&mut self) -> LeaveReason {
        let mut alarm = pin!(sleep_until(self.heard_at.into()));
        let mut event = None;
        loop {
            let now = Instant::now();
            let turn = AssertUnwindSafe(|| self.turn(event.take(), now));
            if let Err(ending) = catch_unwind(turn).unwrap_or(Err(LeaveReason::Crashed)) {
                return ending;
            }
            if now.elapsed() > LONG_TURN {
                tokio::task::yield_now().await;
            }
            let held = self.meter.holds_until(now);
            let listener = self.listener.as_ref().filter(|_| self.pipe.writing_since().is_none());
            let wake = held
                .into_iter()
                .chain(listener.map(Listener::deadline))
                .fold(on_the_beat(self.link.deadline()), Instant::min)
                .into();
            if alarm.deadline() != wake {
                alarm.as_mut().reset(wake);
            }
            tokio::select! {
                biased;
                next = self.pipe.next(held.is_none()) => event = Some(next),
                () = &mut alarm => {}
            }
        }
    }

    fn turn(&mut self, event: Option<PipeEvent>, now: Instant) -> Result<(), LeaveReason> {
        self.app.begin_turn(now);
        match event {
            Some(PipeEvent::Received(incoming)) => self.receive(incoming, now),
            Some(PipeEvent::Written) => self.link.written(),
            Some(PipeEvent::Closed) => return Err(LeaveReason::Dropped),
            None => {}
        }
        self.link.advance(now, &mut self.app);
        let sounds = self.app.program.take_sounds();
        self.listener.iter_mut().for_each(|listener| listener.play(&sounds));
        if self.pipe.writing_since().is_none() {
            match self.link.take_output() {
                Some(bytes) => self.pipe.write(bytes, now),
                None => self.use_spare_time(now),
            }
        }
        if self.link.is_slow() && std::mem::take(&mut self.may_suggest_compression) {
            self.app.program.notify("Slow link? Connect with `ssh -C` for more frames.".into());
        }
        self.check(now)
    }

    /// For what must never go ahead of a frame.
    fn use_spare_time(&mut self, now: Instant) {
        self.app.program.serve_others();
        let Some(listener) = &mut self.listener else { return };
        let was_stuck = listener.has_been_stuck;
        listener.send(self.pipe, self.link, now);
        if listener.has_been_stuck && !was_stuck {
            self.app
                .program
                .notify("Sound has stopped: nothing on your side is playing it.".into());
        }
    }

    fn receive(&mut self, incoming: Incoming, now: Instant) {
        match incoming {
            Incoming::Bytes(bytes) => {
                self.count_input(bytes.len(), now);
                self.heard_at = now;
                self.app.program.report(Presence::Here);
                self.link.receive(&bytes, now, &mut self.app);
            }
            Incoming::Resize(window) => {
                self.count_input(RESIZE_COST, now);
                self.link.resize(window, &mut self.app);
            }
        }
    }

    fn count_input(&mut self, bytes: usize, now: Instant) {
        self.meter.count(Duration::from_secs(bytes as u64) / self.app.limits.max_input_rate, now);
    }

    fn check(&mut self, now: Instant) -> Result<(), LeaveReason> {
        let Limits { stall_time, idle_time, .. } = *self.app.limits;
        if !self.link.is_silent() {
            self.heard_at = now;
        }
        let unread_since = self.pipe.writing_since().unwrap_or(now).min(self.heard_at);
        Err(match () {
            () if self.app.has_quit() => LeaveReason::Quit,
            () if self.meter.time_ahead() > FLOOD => LeaveReason::Flooded,
            () if now - unread_since > stall_time => LeaveReason::Stalled,
            () if now.saturating_duration_since(self.app.used_at) > idle_time => LeaveReason::Idle,
            () => return Ok(()),
        })
    }
}

/// Turns the modes off, and swallows input until the terminal has seen that.
async fn leave(link: &mut Link, pipe: &mut Pipe) {
    let mut no_app = NoApp(FrameBuffer::default());
    link.leave(Instant::now());
    loop {
        let now = Instant::now();
        link.advance(now, &mut no_app);
        if pipe.writing_since().is_none() {
            link.take_output().into_iter().for_each(|bytes| pipe.write(bytes, now));
        }
        if link.has_left() && link.is_flushed() {
            return;
        }
        let wake = if link.has_left() { now + LEAVE_PATIENCE } else { link.deadline() };
        match timeout_at(wake.into(), pipe.next(true)).await {
            Ok(PipeEvent::Received(Incoming::Bytes(bytes))) => {
                link.receive(&bytes, Instant::now(), &mut no_app);
            }
            Ok(PipeEvent::Written) => link.written(),
            Ok(PipeEvent::Closed) => return,
            Ok(PipeEvent::Received(Incoming::Resize(_))) | Err(_) => {}
        }
    }
}

/// Stands in for a program that has crashed, or moved to another terminal.
struct NoApp(FrameBuffer);

impl App for NoApp {
    fn input(&mut self, _event: InputEvent) {}

    fn learn(&mut self, _probe: &Probe) {}

    fn tick(&mut self) {}

    fn has_changed(&self) -> bool {
        false
    }

    fn draw(&mut self) -> &FrameBuffer {
        &self.0
    }

    fn has_quit(&self) -> bool {
        true
    }
}
