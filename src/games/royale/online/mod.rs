//! Rooms for several people, on a server.
//!
//! The [`Lobby`] and its rooms live in the server, and own the matches. Each person's screens send
//! it a [`ClientMessage`] for what they ask, and show what its [`ServerMessage`]s say.

mod chat;
mod command_buffer;
mod lobby;
mod made_map;
mod messages;
mod room;
mod room_info;
mod series;
mod shared_match;
#[cfg(test)]
#[path = "../../../../tests/unit/royale/online/mod.rs"]
mod tests;

pub use chat::{CALLS, ChatLine, LINE_COLUMNS, Speech};
pub use lobby::Lobby;
pub use made_map::MadeMap;
pub use messages::{ClientMessage, MatchUpdate, ServerMessage};
pub use room_info::{CODE_LETTERS, MOST_PEOPLE, Picks, RoomId, RoomInfo, RoomMember, Terms};
pub use series::Contender;
