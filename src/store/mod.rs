//! Saves: versioned RON documents, changed by requests that are merged on disk.

mod document;
mod saves;

pub use document::{Document, Format, FormatError, decode, encode};
pub use saves::{SaveRequest, Saves};
