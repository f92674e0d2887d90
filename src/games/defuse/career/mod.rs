//! What lasts between bombs: operators, their looks and logs, and the save that holds them.

pub mod fame;
mod look;
mod operator;
mod records;

pub use look::{Look, Slot};
pub use operator::{Entry, Operator, OperatorId, rank};
pub use records::{Job, Records, TimeOfDay};
