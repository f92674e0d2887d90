//! Rooms for several people, on a server.
//!
//! The [`lobby::Lobby`] and its rooms live in the server, and own the matches. Each person's
//! [`visitor::Visitor`] lives in their cabinet: it sends what they ask for, and shows the news.

mod command_buffer;
mod doorway;
mod lobby;
mod messages;
mod room;
mod screens;
mod shared_match;
mod standings;
#[cfg(test)]
#[path = "../../../../tests/unit/royale/online/mod.rs"]
mod tests;
mod visitor;

use super::game::Royale;
use crate::games::Game;
use crate::games::rooms::RoomServer;

pub const HALL: Option<fn(u64) -> Box<dyn RoomServer>> =
    Some(|seed| Box::new(lobby::Lobby::new(seed)));

pub fn with_lobby(solo: Royale, _seed: u64) -> Box<dyn Game> {
    Box::new(doorway::Doorway::new(solo))
}
