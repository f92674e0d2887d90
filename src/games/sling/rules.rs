//! One try at a level, as the play loop sees it.

use std::borrow::Cow;
use std::sync::Arc;

use crate::sim::siege::{Kind, Siege};
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

pub trait Rules: Clone {
    type Level;
    /// The default asks for nothing.
    type Command: Default;
    type Event;
    type Piece: Kind;

    fn new(level: Arc<Self::Level>, seed: u64) -> Self;

    fn step(&mut self, command: Self::Command) -> Vec<Self::Event>;

    fn siege(&self) -> &Siege<Self::Piece>;

    /// The time spent in the present phase.
    fn age(&self) -> Ticks;

    fn outcome(&self) -> Option<Outcome>;

    /// Whether every enemy is down, though the round may not have ended.
    fn is_cleared(&self) -> bool;

    /// The round as a win, if nothing could now prevent one. No command puts a fuse out, so those
    /// that are lit burn down first.
    fn as_won(&self) -> Option<Cow<'_, Self>> {
        let mut round = Cow::Borrowed(self);
        while round.outcome().is_none() && round.siege().has_lit_fuse() {
            round.to_mut().step(Self::Command::default());
        }
        (round.is_cleared() && round.outcome() != Some(Outcome::Lost)).then_some(round)
    }
}
