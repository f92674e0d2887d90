//! A cabinet wired up for a live player: to a link, a store, a recorder and the host's devices.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use super::Recorder;
use super::jobs::BackgroundJobs;
use super::link::App;
use crate::arcade::{Cabinet, Output};
use crate::data::Date;
use crate::input::InputEvent;
use crate::script::{Event, Today};
use crate::store::BackgroundStore;
use crate::term::{FrameBuffer, Probe, Traits};
use crate::time::Ticks;

/// How long the last saves may take.
const SAVE_PATIENCE: Duration = Duration::from_secs(3);

/// What one kind of host adds round each tick.
pub trait HostHooks {
    /// The frame cap, where the player has set none.
    fn frames_per_second(&self) -> u32;

    /// What the secrets of that day's challenges are mixed with.
    fn salt(&self, _date: Date) -> u64 {
        0
    }

    /// Whether the picture must wait for something.
    fn holds_frames(&self) -> bool {
        false
    }

    /// Gives the events that have come from anywhere but the terminal and the store.
    fn before_tick(&mut self) -> Vec<Event>;

    /// The saves and the bell have been seen to.
    fn after_tick(&mut self, cabinet: &Cabinet, output: Output);
}

pub struct LiveCabinet<H> {
    pub hooks: H,
    cabinet: Cabinet,
    store: Option<BackgroundStore>,
    recorder: Option<Recorder>,
    jobs: BackgroundJobs,
    traits: Traits,
    bell: bool,
    clipboard: Option<String>,
    /// The last that the cabinet was told.
    date: Date,
}

impl<H: HostHooks> LiveCabinet<H> {
    /// `cabinet` is fresh.
    pub fn new(
        cabinet: Cabinet,
        store: Option<BackgroundStore>,
        recorder: Option<Recorder>,
        hooks: H,
    ) -> Self {
        let date = cabinet.today().date;
        Self {
            hooks,
            date,
            cabinet,
            store,
            recorder,
            jobs: BackgroundJobs::default(),
            traits: Traits::default(),
            bell: false,
            clipboard: None,
        }
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    pub fn parts(&mut self) -> (&mut H, &Cabinet) {
        (&mut self.hooks, &self.cabinet)
    }

    /// The one file that its workshop may write.
    pub fn editing(mut self, file: Option<PathBuf>) -> Self {
        self.jobs.file = file;
        self
    }

    pub fn send(&mut self, event: Event) {
        self.recorder.iter_mut().for_each(|recorder| recorder.event(&event, &self.cabinet));
        self.cabinet.send(event);
    }

    /// Blocks until the saves and the recording are on disk, and says what isn't.
    pub fn finish(self) -> anyhow::Result<()> {
        let saved = self.store.map_or(Ok(()), |store| store.flush(SAVE_PATIENCE));
        let recorded = self.recorder.map_or(Ok(()), Recorder::finish);
        super::both(saved.map_err(Into::into), recorded.context("the recording can't be written"))
    }

    fn take_reports(&mut self) {
        let date = Date::now();
        if date != self.date {
            self.date = date;
            self.send(Event::NewDay(Today { date, salt: self.hooks.salt(date) }));
        }
        for report in self.store.as_ref().map(BackgroundStore::poll).unwrap_or_default() {
            self.send(report.into());
        }
    }
}

impl<H: HostHooks> App for LiveCabinet<H> {
    fn input(&mut self, event: InputEvent) {
        // A key that wakes an idle arcade must act on what other copies have saved meanwhile.
        self.take_reports();
        self.send(event.into());
    }

    fn learn(&mut self, probe: &Probe) {
        if std::mem::replace(&mut self.traits, probe.traits()) != self.traits {
            self.send(Event::Terminal(self.traits));
        }
    }

    fn learn_delay(&mut self, round_trip: Duration) {
        self.send(Event::LinkDelay(Ticks::seconds(round_trip.as_secs_f32())));
    }

    fn interrupt(&mut self) {
        self.send(Event::Stalled);
        self.tick();
    }

    fn tick(&mut self) {
        self.take_reports();
        for event in self.hooks.before_tick() {
            self.send(event);
        }
        let mut output = match &mut self.recorder {
            Some(recorder) => recorder.tick(&mut self.cabinet, Cabinet::tick),
            None => self.cabinet.tick(),
        };
        if let Some(store) = &self.store {
            output.saves.drain(..).for_each(|request| store.submit(request));
        }
        let done: Vec<_> = output.jobs.drain(..).filter_map(|job| self.jobs.submit(job)).collect();
        for report in done.into_iter().chain(self.jobs.poll()) {
            self.send(Event::Job(report));
        }
        self.bell |= output.bell;
        self.clipboard = output.clipboard.take().or(self.clipboard.take());
        self.hooks.after_tick(&self.cabinet, output);
    }

    fn is_still(&self) -> bool {
        self.cabinet.is_still()
    }

    fn has_changed(&self) -> bool {
        self.cabinet.needs_drawing() || self.bell
    }

    fn holds_frames(&self) -> bool {
        self.hooks.holds_frames()
    }

    fn draw(&mut self) -> &FrameBuffer {
        self.cabinet.draw()
    }

    fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }

    fn frames_per_second(&self) -> u32 {
        self.cabinet.settings().fps.unwrap_or(self.hooks.frames_per_second())
    }

    fn quit(&mut self) {
        self.send(Event::Quit);
        self.tick();
    }

    fn has_quit(&self) -> bool {
        self.cabinet.has_quit()
    }
}
