//! What lasts between bombs: operators, their looks and logs, and the save that holds them.

mod look;
mod operator;
mod records;
pub mod fame;

pub use look::{Look, Slot};
pub use operator::{Entry, Operator, OperatorId, rank};
pub use records::{Job, Records, TimeOfDay};
