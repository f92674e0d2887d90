//! What the player does in one tick.

use super::Digit;

/// A fast presser, a paste or a slow link puts several keys into one tick, so this is a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Type(Digit),
    Erase,
    Clear,
    Submit,
    /// Marks a digit as ruled out, or takes the mark off. It is a note, and blocks nothing.
    RuleOut(Digit),
    /// From the laptop to the overview, or back.
    SwitchView,
    /// Cuts the fly-in or the ending short.
    Skip,
}
