//! A whole script played one tick at a time: for previews, replays and the benchmark.

use super::{Cabinet, Output};
use crate::data::{Place, Problem, Source};
use crate::script::{self, Check, ScriptedInput, Start, Step};
use crate::time::Ticks;

/// It prints nothing and writes nothing, whatever the script says.
pub struct Playback {
    cabinet: Cabinet,
    hands: ScriptedInput,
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
        let cabinet =
            Cabinet::new(&start).map_err(|error| Problem::in_file(&script.name, error))?;
        Ok(Self {
            hands: ScriptedInput::new(cabinet.settings().keys),
            cabinet,
            steps: steps.into_iter(),
            waiting: None,
        })
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    pub fn cabinet_mut(&mut self) -> &mut Cabinet {
        &mut self.cabinet
    }

    /// `None` once the script is over. Checks are passed over.
    pub fn tick(&mut self) -> Option<Output> {
        self.tick_checking(|_, _, _| {})
    }

    /// As [`Playback::tick`], handing over each check that comes before the tick.
    pub fn tick_checking(
        &mut self,
        mut checker: impl FnMut(Place, &Check, &mut Cabinet),
    ) -> Option<Output> {
        if self.cabinet.has_quit() {
            return None;
        }
        while self.waiting.is_none() {
            match self.steps.next()? {
                (_, step @ (Step::Wait(Ticks(1..)) | Step::Until(_))) => {
                    self.waiting = Some((step, Ticks::ZERO))
                }
                (place, Step::Check(check)) => checker(place, &check, &mut self.cabinet),
                (_, step) => {
                    self.hands.perform(&step).into_iter().for_each(|event| self.cabinet.send(event))
                }
            }
        }
        let output = self.cabinet.tick();
        self.hands.after_tick().into_iter().for_each(|event| self.cabinet.send(event));
        self.waiting.take_if(|(step, waited)| {
            waited.count_up();
            match step {
                Step::Until(screen) => self.cabinet.screen() == screen || *waited >= Step::PATIENCE,
                Step::Wait(ticks) => waited >= ticks,
                _ => true,
            }
        });
        Some(output)
    }
}
