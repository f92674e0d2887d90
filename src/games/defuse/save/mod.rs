//! What lasts between bombs: operators and their logs, the document that holds them, and the boards.

pub mod boards;
mod document;
mod operator;
mod repair;

pub use document::{Mode, Save};
pub use operator::{LogEntry, Operator, OperatorId, rank};
