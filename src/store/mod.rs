//! Saves: versioned RON documents, changed by requests that are merged on disk.

mod contents;
mod disk;
mod document;
mod files;
mod lock;
mod notice;
mod request;
mod salvage;
mod saves;
#[cfg(test)]
#[path = "../../tests/unit/store/mod.rs"]
mod tests;
mod writer;

pub use contents::{Contents, Format};
#[cfg(feature = "cli")]
pub use disk::default_data_dir;
pub use disk::{Loaded, Store, StoreReport};
pub use document::{Document, Repairs};
#[cfg(test)]
pub use document::{decode, decode_repaired, encode};
pub use notice::Unsaved;
pub use request::SaveRequest;
pub use salvage::Salvage;
pub use saves::Saves;
pub use writer::{BackgroundStore, Writer};
