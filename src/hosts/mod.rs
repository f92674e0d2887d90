//! What drives a cabinet: the clock, the tty, the sockets and the files are all here.

#[cfg(feature = "cli")]
pub mod bench;
#[cfg(feature = "cli")]
mod cpu_time;
#[cfg(feature = "cli")]
pub mod doctor;
#[cfg(all(feature = "cli", any(feature = "gamepad", not(target_os = "linux"))))]
mod gamepad;
mod jobs;
#[cfg(feature = "cli")]
pub mod link;
#[cfg(feature = "cli")]
mod live;
#[cfg(feature = "cli")]
pub mod local;
mod recorder;
pub mod script;
#[cfg(feature = "server")]
pub mod ssh;

#[cfg(feature = "cli")]
pub use live::{HostHooks, LiveCabinet};
pub use recorder::Recorder;

/// A run's outcome and that of closing it. Neither failure may hide the other.
#[cfg(feature = "cli")]
pub fn both(ran: anyhow::Result<()>, closed: anyhow::Result<()>) -> anyhow::Result<()> {
    match (ran, closed) {
        (Err(first), Err(second)) => Err(anyhow::anyhow!("{first:#}\nerror: {second:#}")),
        (ran, closed) => ran.and(closed),
    }
}
