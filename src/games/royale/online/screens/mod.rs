//! The screens round a shared match.

pub mod results;
pub mod room;
pub mod rooms;
