//! A run as it is written down: one start, and one command a tick.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::script::Replay;
use crate::time::Ticks;

/// A longer run has no replay.
const LONGEST: Ticks = Ticks::seconds(30.0 * 60.0);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunLog<S, C> {
    start: S,
    /// Each command, and for how many ticks running.
    commands: Vec<(C, Ticks)>,
}

impl<S, C> RunLog<S, C>
where
    S: Serialize + DeserializeOwned,
    C: Serialize + DeserializeOwned + Clone + PartialEq,
{
    pub fn new(start: S) -> Self {
        Self { start, commands: Vec::new() }
    }

    /// `None` if these rules can't read it.
    pub fn of(replay: &Replay) -> Option<Self> {
        replay.unpack().filter(|log: &Self| log.length() <= LONGEST)
    }

    pub fn start(&self) -> &S {
        &self.start
    }

    pub fn push(&mut self, command: &C) {
        let is_full = self.commands.len() > LONGEST.0 as usize;
        match self.commands.last_mut() {
            Some((last, ticks)) if last == command || is_full => ticks.count_up(),
            _ => self.commands.push((command.clone(), Ticks(1))),
        }
    }

    pub fn length(&self) -> Ticks {
        self.commands.iter().fold(Ticks::ZERO, |sum, &(_, ticks)| sum + ticks)
    }

    /// One a tick.
    pub fn commands(&self) -> impl Iterator<Item = C> + use<S, C> {
        let runs = self.commands.clone().into_iter();
        runs.flat_map(|(command, ticks)| std::iter::repeat_n(command, ticks.0 as usize))
    }

    /// `checksum` is what [`Rerun::checksum`](super::Rerun::checksum) will give after the last command.
    pub fn replay(&self, checksum: u64) -> Option<Replay> {
        Replay::pack(self, checksum).filter(|_| self.length() <= LONGEST)
    }
}
