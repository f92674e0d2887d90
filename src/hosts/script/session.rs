//! A running cabinet under a script's control.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::Value;

use super::checks::{Failure, Trail, check, screen_text};
use super::{Outlets, ScriptError};
use crate::arcade::{Cabinet, Output};
use crate::audio::Sound;
use crate::data::{Place, Problem};
use crate::gfx::photo::Photo;
use crate::hosts::Recorder;
use crate::script::{Event, ScriptedInput, Start, Step};
use crate::store::Store;

/// Bounds `sounds` in a long script that never asks for the state.
const MAX_SOUNDS: usize = 10_000;

/// Sees every tick of a run, as an exporter does.
pub trait Observer: Send {
    fn tick(&mut self, cabinet: &mut Cabinet, output: &Output) -> io::Result<()>;

    fn finish(self: Box<Self>, cabinet: &mut Cabinet) -> io::Result<()>;
}

pub struct Session {
    cabinet: Cabinet,
    hands: ScriptedInput,
    recorder: Option<Recorder>,
    store: Option<Store>,
    observers: Vec<Box<dyn Observer>>,
    sounds: Vec<String>,
    trail: Trail,
}

impl Session {
    pub(super) fn new(
        start: &Start,
        store: Option<Store>,
        outlets: Outlets,
    ) -> Result<Self, ScriptError> {
        let cabinet = Cabinet::new(start).map_err(ScriptError::Launch)?;
        let record = |path: &PathBuf| {
            let unwritable = |error| {
                Problem::in_file(
                    &path.display().to_string(),
                    format_args!("can't be written: {error}"),
                )
            };
            Recorder::create(path, start, &cabinet).map_err(unwritable)
        };
        Ok(Self {
            recorder: outlets.recording.as_ref().map(record).transpose()?,
            hands: ScriptedInput::new(cabinet.settings().keys),
            cabinet,
            store,
            observers: outlets.observers,
            sounds: Vec::new(),
            trail: Trail::default(),
        })
    }

    pub(super) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            if let Some(recorder) = &mut self.recorder {
                recorder.event(&event, &self.cabinet);
            }
            self.cabinet.send(event);
        }
    }

    pub fn cabinet(&mut self) -> &mut Cabinet {
        &mut self.cabinet
    }

    /// Does the step that stands at `place` in `file`, unless the player has quit.
    pub fn step(
        &mut self,
        file: &str,
        place: Place,
        step: &Step,
        out: &mut dyn Write,
    ) -> Result<(), ScriptError> {
        if self.cabinet.has_quit() {
            return Ok(());
        }
        self.run(step, out).map_err(|failure| ScriptError::Step {
            problem: Problem::at(file, place, failure.message),
            screen: failure.shows_screen.then(|| screen_text(self.cabinet.draw())),
        })
    }

    fn run(&mut self, step: &Step, out: &mut dyn Write) -> Result<(), Failure> {
        match step {
            Step::Setup(_) => {
                return Err(Failure::new(
                    "this step belongs at the top, before any other kind".to_owned(),
                ));
            }
            Step::Gesture(_) | Step::Event(_) => {
                let events = self.hands.perform(step);
                self.send(events);
            }
            Step::Wait(ticks) => drop(self.tick_until(ticks.0, |_| false)?),
            Step::Until(screen) => {
                if !self.tick_until(Step::PATIENCE.0, |cabinet| cabinet.screen() == screen)? {
                    let found = self.cabinet.screen();
                    return Err(Failure::seen(format!(
                        "after two minutes the screen is `{found}`, not `{screen}`"
                    )));
                }
            }
            Step::Check(wanted) => check(wanted, &mut self.cabinet, &self.sounds, &mut self.trail)?,
            Step::PrintScreen => out
                .write_all(screen_text(self.cabinet.draw()).as_bytes())
                .and_then(|()| out.flush())?,
            Step::PrintState => {
                writeln!(out, "{}", self.take_state()).and_then(|()| out.flush())?
            }
            Step::Png(path) => {
                let png = Photo::of(self.cabinet.draw()).png().map_err(io::Error::other)?;
                let failure =
                    |error| Failure::new(format!("can't write {}: {error}", path.display()));
                std::fs::write(path, png).map_err(failure)?;
            }
        }
        Ok(())
    }

    /// The state, with the sounds since it was last taken.
    pub fn take_state(&mut self) -> Value {
        let mut state = self.cabinet.state();
        state.insert("sounds".to_owned(), std::mem::take(&mut self.sounds).into());
        state.into()
    }

    /// Closes the exports, then quits as a player would, so that all is saved.
    pub fn finish(mut self) -> io::Result<()> {
        let observers = std::mem::take(&mut self.observers);
        let exported =
            observers.into_iter().try_for_each(|observer| observer.finish(&mut self.cabinet));
        if self.store.is_some() && !self.cabinet.has_quit() {
            self.send([Event::Quit]);
            self.tick()?;
        }
        exported.and(self.recorder.map_or(Ok(()), Recorder::finish))
    }

    /// Whether it came true, or the player quit, within `limit` ticks.
    fn tick_until(&mut self, limit: u32, done: impl Fn(&Cabinet) -> bool) -> io::Result<bool> {
        for _ in 0..limit {
            self.tick()?;
            if self.cabinet.has_quit() || done(&self.cabinet) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn tick(&mut self) -> io::Result<()> {
        let output = match &mut self.recorder {
            Some(recorder) => recorder.tick(&mut self.cabinet, Cabinet::tick),
            None => self.cabinet.tick(),
        };
        self.trail.note(&self.cabinet);
        self.observers
            .iter_mut()
            .try_for_each(|observer| observer.tick(&mut self.cabinet, &output))?;
        for sound in output.sounds {
            if let (Sound::Effect { cue, .. }, ..MAX_SOUNDS) = (sound, self.sounds.len()) {
                self.sounds.push(cue.name.into_owned());
            }
        }
        let store = self.store.as_mut().filter(|_| !output.saves.is_empty());
        let reports = store.map(|store| store.save(output.saves)).unwrap_or_default();
        let keys = self.hands.after_tick();
        self.send(reports.into_iter().map(Event::from).chain(keys));
        Ok(())
    }
}
