//! What drives a cabinet: the clock, the tty, the sockets and the files are all here.

pub mod bench;
mod cpu_time;
pub mod doctor;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod jobs;
pub mod link;
mod live;
pub mod local;
mod recorder;
pub mod script;
#[cfg(feature = "server")]
pub mod ssh;

pub use live::{HostHooks, LiveCabinet};
pub use recorder::Recorder;

/// A run's outcome and that of closing it. Neither failure may hide the other.
pub fn both(ran: anyhow::Result<()>, closed: anyhow::Result<()>) -> anyhow::Result<()> {
    match (ran, closed) {
        (Err(first), Err(second)) => Err(anyhow::anyhow!("{first:#}\nerror: {second:#}")),
        (ran, closed) => ran.and(closed),
    }
}
