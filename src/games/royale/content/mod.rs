//! Maps and tuning: the data that a match is made from.

pub mod check;
pub mod level;
pub mod tuning;
