//! A cabinet under a script's control, with its store, recorder and exports.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ratatui::layout::Rect;
use serde_json::Value;

use super::golden::{GoldenFiles, GoldenMismatch, mask};
use super::pictures;
use crate::arcade::{Cabinet, Output};
use crate::audio::Sound;
use crate::data::{Place, Problem};
use crate::gfx::screenshot::Screenshot;
use crate::hosts::{Recorder, jobs};
use crate::script::{Event, Failure, Host, Runner, Start, Step, StepError, Subject};
use crate::store::Store;

/// Sees every tick of a run, as an exporter does.
pub trait Observer: Send {
    fn tick(&mut self, cabinet: &mut Cabinet, output: &Output) -> io::Result<()>;

    fn finish(self: Box<Self>, cabinet: &mut Cabinet) -> io::Result<()>;
}

/// Where a run goes, beside what it prints.
#[derive(Default)]
pub struct Outlets {
    pub recording: Option<PathBuf>,
    pub observers: Vec<Box<dyn Observer>>,
    /// With none, the current folder.
    pub png_dir: Option<PathBuf>,
    pub goldens: GoldenFiles,
    /// The one file that the workshop may write. No step of a script can name it.
    pub level_file: Option<PathBuf>,
}

pub struct Session {
    runner: Runner,
    host: ScriptHost,
}

struct ScriptHost {
    cabinet: Cabinet,
    recorder: Option<Recorder>,
    store: Option<Store>,
    observers: Vec<Box<dyn Observer>>,
    png_dir: PathBuf,
    goldens: GoldenFiles,
    level_file: Option<PathBuf>,
    /// It holds the reports of its jobs, so they are not done again.
    is_recording: bool,
    /// By the step under way.
    printed: String,
}

impl Session {
    /// `cabinet` is fresh from `start`.
    pub(super) fn new(
        start: &Start,
        cabinet: Cabinet,
        store: Option<Store>,
        notices: Vec<String>,
        Outlets { recording, observers, png_dir, goldens, level_file }: Outlets,
    ) -> Result<Self, Problem> {
        let record = |path: PathBuf| {
            Recorder::create(&path, start, &cabinet).map_err(|error| {
                let file = path.display().to_string();
                Problem::in_file(&file, format_args!("can't be written: {error}"))
            })
        };
        let mut host = ScriptHost {
            recorder: recording.map(record).transpose()?,
            cabinet,
            store,
            observers,
            png_dir: png_dir.unwrap_or_else(|| ".".into()),
            goldens,
            level_file,
            is_recording: start.recorded_by.is_some(),
            printed: String::new(),
        };
        notices.into_iter().for_each(|notice| host.send(Event::Notice(notice)));
        Ok(Self { runner: Runner::new(&host.cabinet, start), host })
    }

    pub fn cabinet(&mut self) -> &mut Cabinet {
        &mut self.host.cabinet
    }

    /// Runs `steps`, which come from `file`, up to the first that fails.
    pub fn run(
        &mut self,
        file: &str,
        steps: impl IntoIterator<Item = Result<(Place, Step), Problem>>,
        out: &mut dyn Write,
    ) -> Result<(), StepError> {
        for step in steps {
            let (place, step) = step?;
            let news = self.host.store.as_mut().map(Store::refresh).unwrap_or_default();
            news.into_iter().for_each(|report| self.host.send(report.into()));
            let done = self.runner.run(&step, &mut self.host).and_then(|()| {
                out.write_all(std::mem::take(&mut self.host.printed).as_bytes())?;
                Ok(out.flush()?)
            });
            done.map_err(|failure| {
                self.runner.error(failure, file, place, &mut self.host.cabinet)
            })?;
        }
        Ok(())
    }

    /// The state, with the sounds since it was last taken.
    pub fn take_state(&mut self) -> Value {
        self.runner.take_state(&self.host.cabinet)
    }

    /// The snapshots that failed or were accepted since the last call, if they were told to go on.
    pub fn take_mismatches(&mut self) -> Vec<GoldenMismatch> {
        self.host.goldens.take_mismatches()
    }

    /// Closes the exports, then quits as a player would, and says what couldn't be saved.
    pub fn finish(self) -> io::Result<()> {
        let mut host = self.host;
        let observers = std::mem::take(&mut host.observers);
        let exported =
            observers.into_iter().try_for_each(|observer| observer.finish(&mut host.cabinet));
        if host.store.is_some() && !host.cabinet.has_quit() {
            host.send(Event::Quit);
            host.tick()?;
        }
        let saved = host.store.as_mut().map_or(Ok(()), Store::flush).map_err(io::Error::other);
        saved.and(exported).and(host.recorder.map_or(Ok(()), Recorder::finish))
    }
}

impl Host for ScriptHost {
    fn subject(&mut self) -> &mut dyn Subject {
        &mut self.cabinet
    }

    fn send(&mut self, event: Event) {
        if let Some(recorder) = &mut self.recorder {
            recorder.event(&event, &self.cabinet);
        }
        self.cabinet.send(event);
    }

    fn tick(&mut self) -> io::Result<Vec<Sound>> {
        let output = match &mut self.recorder {
            Some(recorder) => recorder.tick(&mut self.cabinet, Cabinet::tick),
            None => self.cabinet.tick(),
        };
        for observer in &mut self.observers {
            observer.tick(&mut self.cabinet, &output)?;
        }
        let store = self.store.as_mut().filter(|_| !output.saves.is_empty());
        for report in store.map(|store| store.save(output.saves)).unwrap_or_default() {
            self.send(report.into());
        }
        for job in Some(output.jobs).filter(|_| !self.is_recording).unwrap_or_default() {
            let report = jobs::carry_out(job, self.level_file.as_deref());
            report.into_iter().for_each(|report| self.send(Event::Job(report)));
        }
        Ok(output.sounds)
    }

    fn print(&mut self, text: &str) -> io::Result<()> {
        self.printed.push_str(text);
        Ok(())
    }

    fn note(&mut self, step: &Step) {
        self.recorder.iter_mut().for_each(|recorder| recorder.write(step));
    }

    fn snapshot(&mut self, name: &str, masks: &[Rect]) -> Result<(), Failure> {
        let mut frame = self.cabinet.draw().to_buffer();
        masks.iter().for_each(|&area| mask(&mut frame, area));
        self.goldens.compare(name, &frame).map_err(Failure::new)
    }

    fn write_png(&mut self, name: &Path) -> io::Result<()> {
        let png =
            Screenshot::of(&self.cabinet.draw().to_buffer()).png().map_err(io::Error::other)?;
        pictures::write(&self.png_dir, name, &png)
    }
}
