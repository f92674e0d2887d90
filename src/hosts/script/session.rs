//! A running cabinet under a script's control.

use std::io::{self, Write};

use serde_json::Value;

use super::ScriptError;
use super::checks::{Failure, Trail, check, screen_text};
use crate::arcade::{Cabinet, Output, Puppet};
use crate::audio::Sound;
use crate::data::{Place, Problem};
use crate::games::LaunchError;
use crate::gfx::photo::Photo;
use crate::script::{Event, Start, Step};
use crate::store::{Report, Store};

/// Bounds `sounds` in a long script that never asks for the state.
const MAX_SOUNDS: usize = 10_000;

/// Sees every tick of a run, as an exporter does.
pub trait Observer: Send {
    fn tick(&mut self, cabinet: &mut Cabinet, output: &Output) -> io::Result<()>;

    fn finish(self: Box<Self>, cabinet: &mut Cabinet) -> io::Result<()>;
}

pub struct Session {
    puppet: Puppet,
    store: Option<Store>,
    observers: Vec<Box<dyn Observer>>,
    sounds: Vec<String>,
    trail: Trail,
}

impl Session {
    pub(super) fn new(
        start: &Start,
        store: Option<Store>,
        notices: Vec<String>,
        observers: Vec<Box<dyn Observer>>,
    ) -> Result<Self, LaunchError> {
        let mut puppet = Puppet::new(start)?;
        notices.into_iter().for_each(|notice| puppet.cabinet.send(Event::Notice(notice)));
        Ok(Self { puppet, store, observers, sounds: Vec::new(), trail: Trail::default() })
    }

    pub fn cabinet(&mut self) -> &mut Cabinet {
        &mut self.puppet.cabinet
    }

    /// Does the step that stands at `place` in `file`, unless the player has quit.
    pub fn step(
        &mut self,
        file: &str,
        place: Place,
        step: &Step,
        out: &mut dyn Write,
    ) -> Result<(), ScriptError> {
        if self.cabinet().has_quit() {
            return Ok(());
        }
        self.run(step, out).map_err(|failure| ScriptError::Step {
            problem: Problem::at(file, place, failure.message),
            screen: failure.shows_screen.then(|| screen_text(self.cabinet().draw())),
        })
    }

    fn run(&mut self, step: &Step, out: &mut dyn Write) -> Result<(), Failure> {
        match step {
            Step::Setup(_) => {
                return Err(Failure::new(
                    "this step belongs at the top, before any other kind".to_owned(),
                ));
            }
            Step::Gesture(_) | Step::Event(_) => self.puppet.perform(step),
            Step::Wait(ticks) => drop(self.tick_until(ticks.0, |_| false)?),
            Step::Until(screen) => {
                if !self.tick_until(Step::PATIENCE.0, |cabinet| cabinet.screen() == screen)? {
                    let found = self.cabinet().screen();
                    return Err(Failure::seen(format!(
                        "after two minutes the screen is `{found}`, not `{screen}`"
                    )));
                }
            }
            Step::Check(wanted) => {
                check(wanted, &mut self.puppet.cabinet, &self.sounds, &mut self.trail)?
            }
            Step::PrintScreen => out
                .write_all(screen_text(self.cabinet().draw()).as_bytes())
                .and_then(|()| out.flush())?,
            Step::PrintState => {
                writeln!(out, "{}", self.take_state()).and_then(|()| out.flush())?
            }
            Step::Png(path) => {
                let png = Photo::of(self.cabinet().draw()).png().map_err(io::Error::other)?;
                let failure =
                    |error| Failure::new(format!("can't write {}: {error}", path.display()));
                std::fs::write(path, png).map_err(failure)?;
            }
        }
        Ok(())
    }

    /// The state, with the sounds since it was last taken.
    pub fn take_state(&mut self) -> Value {
        let mut state = self.puppet.cabinet.state();
        state.insert("sounds".to_owned(), std::mem::take(&mut self.sounds).into());
        state.into()
    }

    /// Closes the exports, then quits as a player would, so that all is saved.
    pub fn finish(mut self) -> io::Result<()> {
        let observers = std::mem::take(&mut self.observers);
        let exported = observers
            .into_iter()
            .try_for_each(|observer| observer.finish(&mut self.puppet.cabinet));
        if self.store.is_some() && !self.cabinet().has_quit() {
            self.cabinet().send(Event::Quit);
            self.tick()?;
        }
        exported
    }

    /// Whether it came true, or the player quit, within `limit` ticks.
    fn tick_until(&mut self, limit: u32, done: impl Fn(&Cabinet) -> bool) -> io::Result<bool> {
        for _ in 0..limit {
            self.tick()?;
            if self.cabinet().has_quit() || done(self.cabinet()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn tick(&mut self) -> io::Result<()> {
        let output = self.puppet.tick();
        let cabinet = &mut self.puppet.cabinet;
        self.trail.note(cabinet);
        self.observers.iter_mut().try_for_each(|observer| observer.tick(cabinet, &output))?;
        for sound in output.sounds {
            if let (Sound::Effect { cue, .. }, ..MAX_SOUNDS) = (sound, self.sounds.len()) {
                self.sounds.push(cue.name.into_owned());
            }
        }
        if let Some(store) = self.store.as_mut().filter(|_| !output.saves.is_empty()) {
            for report in store.save(output.saves) {
                cabinet.send(match report {
                    Report::Saved { name, text } => Event::Saved { name, text },
                    Report::Notice(text) => Event::Notice(text),
                });
            }
        }
        Ok(())
    }
}
