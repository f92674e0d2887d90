//! The terminal's wire protocol: decoder, probe, encoder and pacing. Nothing here touches a device.

mod traits;

pub use traits::{ColorDepth, Traits};
