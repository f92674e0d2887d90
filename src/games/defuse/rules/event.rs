//! What a step reports.

use serde::{Deserialize, Serialize};

use super::Digit;
use crate::games::defuse::content::{Adjustment, BombTool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The fly-in is over, and the countdown runs.
    Armed,
    ViewSwitched,
    Typed(Digit),
    Erased,
    Marked,
    CaretMoved,
    Pinned,
    Unpinned,
    NothingToPin,
    /// The entry was refused, being the guess with this index.
    Repeated(usize),
    ToolUsed(BombTool),
    /// There is no tool, or nothing for it to work on.
    ToolRefused,
    /// The entry was submitted with only so many digits.
    TooShort(usize),
    /// A digit was typed into a full entry.
    Full,
    /// A digit that this bomb's code can't hold.
    OutOfRange,
    Wrong,
    /// One of two codes was found: 0 is the first.
    TwinOpened(usize),
    /// The bomb has gone on to its next stage.
    StageOpened,
    Punished(Adjustment),
    /// The display changed to another second.
    Second,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Defused,
    OutOfTime,
    OutOfAttempts,
}

impl Event {
    /// Whether it told the player something that leaving must not take back.
    pub fn must_be_saved(self) -> bool {
        use Event::*;
        matches!(self, Wrong | TwinOpened(_) | StageOpened | ToolUsed(_) | Ended(_))
    }
}
