//! What a game tells the shared screens about its keys and its ways out of a level.

use crate::input::Control;

/// Each game has its own, so that each is rebound among that game's other controls.
pub struct PlayKeys {
    pub retry: Control,
    pub next: Control,
    pub list: Control,
    pub hint: Control,
    /// For a game that has wide levels.
    pub look: Option<Control>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Retry,
    Next,
    List,
}

#[derive(Clone, Copy)]
pub struct OfferedKeys {
    pub keys: &'static PlayKeys,
    /// What the game calls its level list.
    pub list: &'static str,
    /// Whether the result can lead on to another level.
    pub has_next: bool,
    /// What Enter chooses. It is best the way that a result goes by itself.
    pub usual: NextStep,
}

/// What the shared screens made of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyOutcome {
    /// It is the game's.
    Ignored,
    Taken,
    Chosen(NextStep),
}
