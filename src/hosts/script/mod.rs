//! The host with no terminal: it runs script steps as they come, and checks what they expect.

#[cfg(feature = "cli")]
pub mod export;
pub mod golden;
mod pictures;
mod reader;
#[cfg(feature = "cli")]
mod replay;
mod sandbox;
mod session;
mod start;

pub use reader::MAX_SCRIPT_BYTES;
pub use reader::{Reader, open, read_whole};
#[cfg(feature = "cli")]
pub use replay::ScriptViewer;
pub use sandbox::Sandbox;
pub use session::{Observer, Outlets, Session};
pub use start::{RunOptions, SaveSource, ScriptError, start};
