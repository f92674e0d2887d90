//! What lasts between bombs: operators and their logs, the document that holds them, and the boards.

pub mod achievements;
pub mod boards;
mod document;
mod operator;
mod repair;

pub use document::{BombPurpose, Save};
pub use operator::{League, LogEntry, Operator, OperatorId, rank};
pub use repair::is_sound;
