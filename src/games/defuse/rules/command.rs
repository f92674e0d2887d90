//! What the player does in one tick.

use serde::{Deserialize, Serialize};

use super::Digit;

/// A fast presser, a paste or a slow link puts several keys into one tick, so this is a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Command {
    pub actions: Vec<LaptopAction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LaptopAction {
    Type(Digit),
    Erase,
    Clear,
    Submit,
    CaretLeft,
    CaretRight,
    CaretTo(usize),
    /// Keeps a digit of the entry in its place from guess to guess, or frees it.
    Pin,
    /// Notes that a digit is not in the caret's place, or takes the note off.
    Note(Digit),
    UseTool,
    /// Marks a digit as ruled out, or takes the mark off. It is a note, and blocks nothing.
    RuleOut(Digit),
    /// From the laptop to the overview, or back.
    SwitchView,
    /// Cuts the fly-in or the ending short.
    Skip,
}
