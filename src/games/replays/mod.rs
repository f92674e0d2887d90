//! Runs that are written down, to be watched, raced or taken up again.

mod log;
mod rerun;

pub use log::RunLog;
pub use rerun::{Reel, Rerun, reel_of};
