//! Where the players of one server meet. A hall lives outside every cabinet, and trades letters with them.

use std::any::Any;
use std::sync::Arc;

use crate::script::{Player, PlayerId};

/// A message of a type that only its game knows.
pub type Letter = Arc<dyn Any + Send + Sync>;

pub trait Hall: Send {
    fn receive(&mut self, from: &Player, letter: &Letter);

    /// The player's link dropped, or they left the arcade.
    fn lose(&mut self, player: &PlayerId);

    /// One tick, and the letters that it sends.
    fn step(&mut self) -> Vec<(PlayerId, Letter)>;
}
