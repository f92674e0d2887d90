//! What a step reports.

use serde::{Deserialize, Serialize};

use super::{Answer, Digit};
use crate::games::defuse::content::Adjustment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The fly-in is over, and the countdown runs.
    Armed,
    ViewSwitched,
    Typed(Digit),
    Erased,
    Marked,
    /// The entry was submitted with only so many digits.
    TooShort(usize),
    /// A digit was typed into a full entry.
    Full,
    /// A digit that this bomb's code can't hold.
    OutOfRange,
    Wrong(Answer),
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
