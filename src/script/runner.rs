//! The one interpreter of steps. `script`, `replay`, the library, previews, the benchmark and the
//! solvers differ only in their [`Host`].

use ratatui::layout::Rect;
use serde_json::Value;

use super::checks::{RecentDigests, check};
use super::label::middle_of;
use super::words::{cite, did_you_mean};
use super::{
    Check, Failure, FailureCause, Gesture, Host, ScriptedInput, SetError, Start, Step, Subject,
};
use crate::audio::Sound;
use crate::data::{Place, Problem, plain_within};
use crate::time::Ticks;

/// Bounds `sounds` in a long script that never asks for the state.
const MAX_SOUNDS: usize = 10_000;

/// A step that can't be read or done, with the screen if that helps to see why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{problem}{context}")]
pub struct StepError {
    pub problem: Problem,
    pub cause: FailureCause,
    /// Lines that follow: the step, and the screen.
    context: String,
}

impl From<Problem> for StepError {
    fn from(problem: Problem) -> Self {
        Self { problem, cause: FailureCause::Step, context: String::new() }
    }
}

pub struct Runner {
    input: ScriptedInput,
    wait: Option<Wait>,
    /// The cues since the state was last taken.
    sounds: Vec<String>,
    trail: RecentDigests,
    masks: Vec<Rect>,
    recorded_by: Option<String>,
    /// The latest step, as a failure shows it.
    step: Option<Step>,
}

/// A `wait` or an `until` that is under way.
struct Wait {
    left: Ticks,
    goal: Option<AwaitedState>,
}

enum AwaitedState {
    Screen(String),
    Check(Check),
}

impl Runner {
    pub fn new(subject: &dyn Subject, start: &Start) -> Self {
        Self {
            input: ScriptedInput::new(subject.key_mode()),
            wait: None,
            sounds: Vec::new(),
            trail: RecentDigests::default(),
            masks: Vec::new(),
            recorded_by: start.recorded_by.clone(),
            step: None,
        }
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
        self.step = step.is_check().then(|| step.clone());
        let subject = host.subject();
        match step {
            Step::Setup(_) => {
                return Err(Failure::new("this step belongs at the top, before any other kind"));
            }
            // A recording's last checksums follow the tick that quit.
            Step::Check(wanted @ (Check::Checksum(_) | Check::Trail(_))) => {
                check(wanted, subject, &self.sounds, &mut self.trail)
                    .map_err(|it| self.blame_version(it))?;
            }
            _ if subject.has_quit() && (step.is_check() || matches!(step, Step::Png(_))) => {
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
            &Step::Wait(left) => self.wait = Some(Wait { left, goal: None }),
            Step::Until(name) => {
                check_screen_exists(name, &subject.screens())?;
                self.wait = Some(Wait {
                    left: Step::PATIENCE,
                    goal: Some(AwaitedState::Screen(name.clone())),
                });
            }
            Step::UntilHolds(goal) => {
                self.wait = Some(Wait {
                    left: Step::PATIENCE,
                    goal: Some(AwaitedState::Check(goal.clone())),
                })
            }
            Step::ClickLabel(button, label) => {
                let at = middle_of(label, &subject.draw().text()).map_err(Failure::seen)?;
                let click = Step::Gesture(Gesture::Click(*button, at));
                self.input.perform(&click).into_iter().for_each(|event| host.send(event));
            }
            Step::Set { field, value } => {
                subject.set(field, value).map_err(|error| refused_to_set(field, value, error))?;
                host.note(step);
            }
            Step::Snapshot(name) => host.snapshot(name, &self.masks)?,
            Step::Mask(Some(area)) => self.masks.push(*area),
            Step::Mask(None) => self.masks.clear(),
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

    pub fn is_waiting_for_goal(&self) -> bool {
        self.wait.as_ref().is_some_and(|wait| wait.goal.is_some())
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

        let Some(Wait { mut left, goal }) = wait else { return Ok(()) };
        let is_over = left.count_down() || subject.has_quit();
        let reached = goal.as_ref().map(|goal| match (goal, subject.screen()) {
            (AwaitedState::Check(wanted), _) => {
                check(wanted, subject, &self.sounds, &mut self.trail)
            }
            (AwaitedState::Screen(wanted), found) if wanted == found => Ok(()),
            (AwaitedState::Screen(wanted), found) => {
                Err(Failure::new(format!("the screen is `{found}`, not `{wanted}`")))
            }
        });
        match reached {
            Some(Ok(())) => {}
            Some(Err(Failure { message, .. })) if is_over => {
                let when =
                    if left.is_zero() { "after two minutes" } else { "the player quit, and" };
                return Err(Failure::seen(format!("{when} {message}")));
            }
            _ => self.wait = (!is_over).then_some(Wait { left, goal }),
        }
        Ok(())
    }

    /// The state, with the sounds since it was last taken.
    pub fn take_state(&mut self, subject: &dyn Subject) -> Value {
        let mut state = subject.state();
        state.insert("sounds".to_owned(), std::mem::take(&mut self.sounds).into());
        state.into()
    }

    /// A failure of the latest step, which stands at `place` in `file`.
    pub fn error(
        &self,
        failure: Failure,
        file: &str,
        place: Place,
        subject: &mut dyn Subject,
    ) -> StepError {
        let Failure { message, shows_screen, cause } = failure;
        let step = self.step.as_ref().filter(|_| cause == FailureCause::Step);
        let step = step.map(|step| format!("\n    {}", plain_within(&step.to_string(), 200)));
        let screen = shows_screen.then(|| format!("\n{}", subject.draw().text()));
        let context = step.into_iter().chain(screen).collect();
        StepError { problem: Problem::at(file, place, message), cause, context }
    }

    fn blame_version(&self, mut failure: Failure) -> Failure {
        let ours = env!("CARGO_PKG_VERSION");
        if let Some(theirs) = self.recorded_by.as_ref().filter(|&theirs| theirs != ours) {
            failure.message +=
                &format!(": it was made by Glyphcade {theirs}, under other rules than {ours} has");
        }
        failure
    }
}

fn refused_to_set(field: &str, value: &Value, error: SetError) -> Failure {
    Failure::seen(match error {
        SetError::Expected(what) => format!("`{field}` must be {what}, not {value}"),
        SetError::Fixed([]) => "nothing can be set on this screen".to_owned(),
        SetError::Fixed(fields) if fields.contains(&field) => {
            format!("`{field}` can't be set on this screen")
        }
        SetError::Fixed(fields) => {
            let guess = did_you_mean(field, fields.iter().copied());
            format!("{} can't be set (these can: {}){guess}", cite(field), fields.join(", "))
        }
    })
}

fn check_screen_exists(name: &str, screens: &[&str]) -> Result<(), Failure> {
    if screens.contains(&name) {
        return Ok(());
    }
    let advice = did_you_mean(name, screens.iter().copied());
    Err(Failure::seen(format!("no screen is called {}{advice}", cite(name))))
}
