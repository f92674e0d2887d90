//! What the games' worlds are made of: ids, random streams, physics, structures and platforms.

mod id;
pub mod platform;
mod random;
pub mod siege;
mod watchdog;

pub use id::{Id, Ids};
pub use random::{Random, Stream};
pub use watchdog::Watchdog;
