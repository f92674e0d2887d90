//! The terminal's wire protocol: decoder, probe, encoder and pacing. Nothing here touches a device.

mod decoder;
#[cfg(test)]
#[path = "../../tests/unit/term/emulator.rs"]
pub mod emulator;
mod encoder;
mod environment;
mod frame;
pub mod modes;
mod name;
mod octants;
mod pacer;
mod probe;
mod quirks;
mod traits;
mod window;

pub use decoder::{Decoded, Decoder, TerminalReply};
#[cfg(any(windows, test))]
pub use decoder::{HeldKeys, KeyTransition, Modifiers};
pub use encoder::{Blocks, Dialect, Encoder};
pub use environment::Environment;
pub use frame::{FrameBuffer, FrameCell, screen_text};
pub use name::Multiplexer;
pub use octants::{octant_pattern, safe_octant};
pub use pacer::Pacer;
pub use probe::{PixelMouse, Probe};
pub use traits::{ColorDepth, Traits};
pub use window::Window;
