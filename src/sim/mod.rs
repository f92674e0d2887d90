//! What the games' worlds are made of: ids, random streams, physics, structures and platforms.

mod id;
pub mod platform;
mod random;
pub mod siege;

pub use id::{Id, Ids};
pub use random::{Random, Stream};
