//! What drives a cabinet: the clock, the tty, the sockets and the files are all here.

pub mod doctor;
pub mod link;
pub mod local;
mod recorder;
pub mod script;
mod station;

pub use recorder::Recorder;
pub use station::{Peripherals, Station};
