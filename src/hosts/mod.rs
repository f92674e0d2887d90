//! What drives a cabinet: the clock, the tty, the sockets and the files are all here.

pub mod bench;
mod cpu_time;
pub mod doctor;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
pub mod link;
pub mod local;
mod recorder;
pub mod script;
pub mod ssh;
mod station;

pub use recorder::Recorder;
pub use station::{Peripherals, Station};
