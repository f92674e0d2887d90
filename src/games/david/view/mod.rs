//! Pixels and sounds. Everything here reads the rules, and nothing changes them.

mod art;
mod awards;
mod figures;
pub mod giant;
mod reactions;
pub mod sling;
mod stage;
mod stature;
pub mod trail;

pub use art::{BANNER, BURSTS, SHEET};
pub use stage::Stage;
pub use stature::Stature;
