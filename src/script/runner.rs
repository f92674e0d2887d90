//! The one interpreter of steps. `script`, `replay`, the library, previews, the benchmark and the
//! solvers differ only in their [`Host`].

use serde_json::Value;

use super::checks::{Failure, Trail, check};
use super::words::{cite, nearest};
use super::{Check, Host, ScriptedInput, Step, Subject};
use crate::audio::Sound;
use crate::data::{Place, Problem};
use crate::time::Ticks;

/// Bounds `sounds` in a long script that never asks for the state.
const MAX_SOUNDS: usize = 10_000;

/// A step that can't be read or done, with the screen if that helps to see why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{problem}{}", screen.as_ref().map(|screen| format!("\n{screen}")).unwrap_or_default())]
pub struct StepError {
    pub problem: Problem,
    /// The run has parted from its recording.
    pub is_divergence: bool,
    screen: Option<String>,
}

impl From<Problem> for StepError {
    fn from(problem: Problem) -> Self {
        Self { problem, is_divergence: false, screen: None }
    }
}

impl Failure {
    /// As the error of the step at `place` in `file`.
    pub fn at(self, file: &str, place: Place, subject: &mut dyn Subject) -> StepError {
        let screen = self.shows_screen.then(|| subject.draw().text());
        StepError {
            problem: Problem::at(file, place, self.message),
            is_divergence: self.is_divergence,
            screen,
        }
    }
}

pub struct Runner {
    input: ScriptedInput,
    wait: Option<Wait>,
    /// The cues since the state was last taken.
    sounds: Vec<String>,
    trail: Trail,
}

/// A `wait` or an `until` that is under way.
struct Wait {
    left: Ticks,
    screen: Option<String>,
}

impl Runner {
    pub fn new(subject: &dyn Subject) -> Self {
        let input = ScriptedInput::new(subject.key_mode());
        Self { input, wait: None, sounds: Vec::new(), trail: Trail::default() }
    }

    /// Does a whole step, however many ticks it takes.
    pub fn run(&mut self, step: &Step, host: &mut impl Host) -> Result<(), Failure> {
        self.begin(step, host)?;
        while self.is_waiting() {
            self.tick(host)?;
        }
        Ok(())
    }

    /// Does all of a step but its ticks, which are [`Runner::tick`]'s.
    pub fn begin(&mut self, step: &Step, host: &mut impl Host) -> Result<(), Failure> {
        let subject = host.subject();
        match step {
            Step::Setup(_) => {
                return Err(Failure::new("this step belongs at the top, before any other kind"));
            }
            // A recording's last checksums follow the tick that quit.
            Step::Check(wanted @ (Check::Checksum(_) | Check::Trail(_))) => {
                check(wanted, subject, &self.sounds, &mut self.trail)?;
            }
            Step::Check(_) | Step::Until(_) | Step::Png(_) if subject.has_quit() => {
                let quit = subject.now().0;
                let message = format!("this step never ran: the player quit at tick {quit}");
                return Err(Failure::new(message));
            }
            _ if subject.has_quit() => {}
            Step::Check(wanted) => check(wanted, subject, &self.sounds, &mut self.trail)?,
            Step::Gesture(_) | Step::Event(_) => {
                self.input.perform(step).into_iter().for_each(|event| host.send(event));
            }
            Step::Wait(Ticks::ZERO) => {}
            &Step::Wait(left) => self.wait = Some(Wait { left, screen: None }),
            Step::Until(name) => {
                check_screen_exists(name, &subject.screens())?;
                self.wait = Some(Wait { left: Step::PATIENCE, screen: Some(name.clone()) });
            }
            Step::PrintScreen => {
                let text = subject.draw().text();
                host.print(&text)?;
            }
            Step::PrintState => {
                let state = self.take_state(subject);
                host.print(&format!("{state}\n"))?;
            }
            Step::Png(name) => host.write_png(name).map_err(|error| {
                Failure::new(format!("can't write {}: {error}", name.display()))
            })?,
        }
        Ok(())
    }

    pub fn is_waiting(&self) -> bool {
        self.wait.is_some()
    }

    pub fn is_waiting_for_screen(&self) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.screen.is_some())
    }

    /// One tick, which ends the wait if it is over, or has failed.
    pub fn tick(&mut self, host: &mut impl Host) -> Result<(), Failure> {
        let wait = self.wait.take();
        for sound in host.tick()? {
            if let (Sound::Effect { cue, .. }, ..MAX_SOUNDS) = (sound, self.sounds.len()) {
                self.sounds.push(cue.name.into_owned());
            }
        }
        self.input.after_tick().into_iter().for_each(|event| host.send(event));
        let subject = host.subject();
        self.trail.note(subject);

        let Some(Wait { mut left, screen }) = wait else { return Ok(()) };
        let (is_over, found) = (left.count_down() || subject.has_quit(), subject.screen());
        match &screen {
            Some(wanted) if wanted == found => {}
            Some(wanted) if is_over => {
                let when =
                    if left.is_zero() { "after two minutes" } else { "the player quit, and" };
                let message = format!("{when} the screen is `{found}`, not `{wanted}`");
                return Err(Failure::seen(message));
            }
            _ => self.wait = (!is_over).then_some(Wait { left, screen }),
        }
        Ok(())
    }

    /// The state, with the sounds since it was last taken.
    pub fn take_state(&mut self, subject: &dyn Subject) -> Value {
        let mut state = subject.state();
        state.insert("sounds".to_owned(), std::mem::take(&mut self.sounds).into());
        state.into()
    }
}

fn check_screen_exists(name: &str, screens: &[&str]) -> Result<(), Failure> {
    if screens.contains(&name) {
        return Ok(());
    }
    let guess = nearest(name, screens.iter().copied());
    let advice = guess.map(|screen| format!("; did you mean `{screen}`?")).unwrap_or_default();
    Err(Failure::seen(format!("no screen is called {}{advice}", cite(name))))
}
