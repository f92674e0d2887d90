//! The screens round a shared match.

pub mod lobby;
pub mod play;
pub mod room;
pub mod standings;
