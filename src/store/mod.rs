//! Saves: versioned RON documents, changed by requests that are merged on disk.

mod disk;
mod document;
mod files;
mod saves;
#[cfg(test)]
#[path = "../../tests/unit/store.rs"]
mod tests;
mod writer;

pub use disk::{Loaded, Report, Store, default_data_dir};
pub use document::{Document, Format, FormatError, decode, encode};
pub use saves::{SaveRequest, Saves};
pub use writer::{BackgroundStore, Writer};
