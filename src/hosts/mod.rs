//! What drives a cabinet: the clock, the tty, the sockets and the files are all here.

mod recorder;
pub mod script;

pub use recorder::Recorder;
