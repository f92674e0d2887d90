//! Where the players of one server meet. A game's room server lives outside every cabinet, and
//! trades messages with them.

pub use crate::script::Message;
use crate::script::{Player, PlayerId};

/// Where a player is, as one game's room server sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// In the game, on a working link.
    Here,
    /// In the game, but the link has dropped or gone quiet.
    Away,
    /// In another game, or no longer in the arcade.
    Gone,
}

pub trait RoomServer: Send {
    /// Called on every change. Messages go to and come from only those who are here.
    fn notice(&mut self, player: &Player, presence: Presence);

    /// After a panic a fresh one takes over, so `from` may never have been noticed.
    fn receive(&mut self, from: &Player, message: &Message);

    /// One tick, and the messages that it sends. A player who lags far behind misses some.
    fn step(&mut self) -> Vec<(PlayerId, Message)>;

    /// Whether steps would do nothing until it next hears from someone.
    fn is_still(&self) -> bool;
}
