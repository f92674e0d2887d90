//! Using a bomb's one tool.

use serde::{Deserialize, Serialize};

use super::Bomb;
use crate::games::defuse::content::BombTool;
use crate::games::defuse::rules::{Code, Digit, Event};
use crate::sim::{Random, Stream};
use crate::time::Ticks;

/// It is kept with the stage that the tool was used on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToolUse {
    /// How many guesses had been made.
    after: usize,
    found: Finding,
}

/// What a tool has told of the code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Digit {
        side: usize,
        place: usize,
    },
    /// What each digit earned, in the guess with this index.
    Marks(usize),
    Absent(Code),
    Nothing,
}

impl Bomb {
    /// None once it has been used, on any stage.
    pub fn tool_in_hand(&self) -> Option<BombTool> {
        self.tool.filter(|_| self.stages_begun().all(|stage| stage.tool_use.is_none()))
    }

    pub fn found(&self) -> Option<&Finding> {
        self.finding_by(usize::MAX)
    }

    /// After how many guesses of this stage the tool was used.
    pub fn tool_used_after(&self) -> Option<usize> {
        self.tool_use.as_ref().map(|used| used.after)
    }

    pub(super) fn finding_by(&self, made: usize) -> Option<&Finding> {
        self.tool_use.as_ref().filter(|used| used.after <= made).map(|used| &used.found)
    }

    pub(super) fn extra_attempts(&self) -> u32 {
        let jumper = self.tool.filter(|&tool| tool == BombTool::Jumper && self.tool_use.is_some());
        jumper.map_or(0, |jumper| jumper.info().amount)
    }

    /// A tool that would do nothing is not used up.
    pub(super) fn use_tool(&mut self) -> Event {
        let tool = self.tool_in_hand().filter(|tool| tool.suits(&self.profile, self.assisted));
        let Some((tool, found)) = tool.and_then(|tool| Some((tool, self.apply(tool)?))) else {
            return Event::ToolRefused;
        };
        self.tool_use = Some(ToolUse { after: self.guessed.len(), found });
        Event::ToolUsed(tool)
    }

    fn apply(&mut self, tool: BombTool) -> Option<Finding> {
        let amount = tool.info().amount;
        Some(match tool {
            BombTool::Probe => {
                let (side, place) = (self.armed_sides().next()?, self.caret_place());
                let digit = *self.code().get(place)?;
                self.entry.pin(place, digit);
                Finding::Digit { side, place }
            }
            BombTool::Xray => {
                let guesses = self.guesses().into_iter();
                let mut is_shown =
                    guesses.map(|guess| guess.responses.iter().all(|it| !it.is_hidden()));
                Finding::Marks(is_shown.rposition(|is_shown| is_shown)?)
            }
            BombTool::Sniffer => {
                let mut absent: Vec<_> = Digit::first(self.profile.symbols).collect();
                absent.retain(|digit| {
                    !self.is_ruled_out(*digit)
                        && self.codes().all(|code| !self.is_sought(code) || !code.contains(digit))
                });
                // Taking the lowest would also tell that every digit passed over is in the code.
                Random::new(self.elapsed.0.into(), Stream::Rules).shuffle(&mut absent);
                absent.truncate(amount as usize);
                absent.sort();
                self.ruled_out.extend(&absent);
                (!absent.is_empty()).then_some(Finding::Absent(Code(absent)))?
            }
            BombTool::Coolant => {
                self.frozen = Ticks::seconds(amount as f32);
                Finding::Nothing
            }
            BombTool::Jumper => Finding::Nothing,
        })
    }
}
