//! A cabinet played by script steps: for the script host, previews, replays and the benchmark.

use super::{Cabinet, Output};
use crate::data::{Place, Problem, Source};
use crate::games::LaunchError;
use crate::script::{self, Hands, Start, Step};
use crate::time::Ticks;

/// A cabinet with a script's hands on its controls.
pub struct Puppet {
    pub cabinet: Cabinet,
    hands: Hands,
}

impl Puppet {
    pub fn new(start: &Start) -> Result<Self, LaunchError> {
        let cabinet = Cabinet::new(start)?;
        Ok(Self { hands: Hands::new(cabinet.settings().keys), cabinet })
    }

    /// Sends a gesture or an event. Any other step is the caller's business.
    pub fn perform(&mut self, step: &Step) {
        match step {
            Step::Gesture(gesture) => {
                self.hands.perform(gesture).into_iter().for_each(|event| self.cabinet.send(event))
            }
            Step::Event(event) => {
                self.hands.watch(event);
                self.cabinet.send(event.clone());
            }
            _ => {}
        }
    }

    pub fn tick(&mut self) -> Output {
        let output = self.cabinet.tick();
        self.hands.after_tick().into_iter().for_each(|event| self.cabinet.send(event));
        output
    }
}

/// A whole script, played one tick at a time. It checks nothing, prints nothing and writes nothing.
pub struct Playback {
    puppet: Puppet,
    steps: std::vec::IntoIter<(Place, Step)>,
    /// The `wait` or `until` under way, and how long it has been.
    waiting: Option<(Step, Ticks)>,
}

impl Playback {
    /// The script's header goes on top of `start`.
    pub fn new(script: &Source, start: Start) -> Result<Self, Problem> {
        let mut steps = script::parse(script)?;
        let header = steps.extract_if(.., |(_, step)| matches!(step, Step::Setup(_)));
        let start = start.with(header.filter_map(|(_, step)| step.into_setup()));
        let puppet = Puppet::new(&start).map_err(|error| Problem::in_file(&script.name, error))?;
        Ok(Self { puppet, steps: steps.into_iter(), waiting: None })
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.puppet.cabinet
    }

    pub fn cabinet_mut(&mut self) -> &mut Cabinet {
        &mut self.puppet.cabinet
    }

    /// `None` once the script is over.
    pub fn tick(&mut self) -> Option<Output> {
        if self.cabinet().has_quit() {
            return None;
        }
        let (step, waited) = self.waiting.take().or_else(|| self.perform_until_wait())?;
        let (output, waited) = (self.puppet.tick(), waited + Ticks(1));
        let goes_on = match &step {
            Step::Until(screen) => self.cabinet().screen() != screen && waited < Step::PATIENCE,
            Step::Wait(ticks) => waited < *ticks,
            _ => false,
        };
        self.waiting = goes_on.then_some((step, waited));
        Some(output)
    }

    fn perform_until_wait(&mut self) -> Option<(Step, Ticks)> {
        self.steps.find_map(|(_, step)| {
            self.puppet.perform(&step);
            matches!(step, Step::Wait(Ticks(1..)) | Step::Until(_)).then_some((step, Ticks::ZERO))
        })
    }
}
