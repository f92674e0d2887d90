//! A whole script played one tick at a time: for previews, replays and the benchmark.

use super::parse::parse;
use super::{Host, Runner, Start, Step, StepError};
use crate::data::{Place, Problem, Source};

/// A script that has been read whole.
#[derive(Clone, Debug)]
pub struct Script {
    pub name: String,
    pub steps: Vec<(Place, Step)>,
}

impl Script {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        Ok(Self { name: source.name.clone(), steps: parse(source)? })
    }
}

pub struct Playback<H> {
    pub host: H,
    runner: Runner,
    name: String,
    steps: std::vec::IntoIter<(Place, Step)>,
    /// Of the latest step.
    place: Place,
}

impl<H: Host> Playback<H> {
    /// The script's header goes on top of `start`, and `launch` makes the host from that.
    pub fn new<E: std::fmt::Display>(
        Script { name, mut steps }: Script,
        start: Start,
        launch: impl FnOnce(&Start) -> Result<H, E>,
    ) -> Result<Self, Problem> {
        let header = steps.iter().take_while(|(_, step)| matches!(step, Step::Setup(_))).count();
        let start = start.with(steps.drain(..header).filter_map(|(_, step)| step.into_setup()));
        let mut host = launch(&start).map_err(|error| Problem::in_file(&name, error))?;
        let (runner, place) = (Runner::new(host.subject(), &start), Place { line: 1, column: 1 });
        Ok(Self { host, runner, name, steps: steps.into_iter(), place })
    }

    /// Runs up to the next tick, and that tick. False once the script is over. After an error it
    /// may go on, from the next step.
    pub fn tick(&mut self) -> Result<bool, StepError> {
        let mut outcome = Ok(());
        while outcome.is_ok() && !self.runner.is_waiting() {
            let Some((place, step)) = self.steps.next() else { return Ok(false) };
            self.place = place;
            outcome = self.runner.begin(&step, &mut self.host);
        }
        match outcome.and_then(|()| self.runner.tick(&mut self.host)) {
            Ok(()) => Ok(true),
            Err(failure) => {
                Err(self.runner.error(failure, &self.name, self.place, self.host.subject()))
            }
        }
    }

    /// Where the first check stands that has yet to pass or fail.
    pub fn next_check(&self) -> Option<Place> {
        let later = self.steps.as_slice().iter().find(|(_, step)| step.is_check());
        self.runner.is_waiting_for_goal().then_some(self.place).or(later.map(|&(place, _)| place))
    }
}
