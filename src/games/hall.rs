//! Where the players of one server meet. A hall lives outside every cabinet, and trades letters
//! with them.

use std::any::Any;
use std::sync::Arc;

use crate::script::{Player, PlayerId};

/// A message of a type that only its game knows.
pub type Letter = Arc<dyn Any + Send + Sync>;

/// Where a player is, as one game's hall sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// In the game, on a working link.
    Here,
    /// In the game, but the link has dropped or gone quiet.
    Away,
    /// In another game, or no longer in the arcade.
    Gone,
}

pub trait Hall: Send {
    /// Called on every change. Letters go to and come from only those who are here.
    fn notice(&mut self, player: &Player, presence: Presence);

    /// After a panic a fresh hall takes over, so `from` may never have been noticed.
    fn receive(&mut self, from: &Player, letter: &Letter);

    /// One tick, and the letters that it sends. A player who lags far behind misses some.
    fn step(&mut self) -> Vec<(PlayerId, Letter)>;

    /// Whether steps would do nothing until the hall next hears from someone.
    fn is_still(&self) -> bool;
}
