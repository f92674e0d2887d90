//! Rooms for several people, on a server.
//!
//! The [`Lobby`] and its rooms live in the server, and own the matches. Each person's screens send
//! it a [`ClientMessage`] for what they ask, and show what its [`ServerMessage`]s say.

mod command_buffer;
mod lobby;
mod messages;
mod room;
mod shared_match;
#[cfg(test)]
#[path = "../../../../tests/unit/royale/online/mod.rs"]
mod tests;

pub use lobby::Lobby;
pub use messages::{ClientMessage, MOST_PEOPLE, MatchUpdate, RoomId, RoomInfo, ServerMessage};
