//! Who is playing what, and the pictures that watchers get.
//!
//! A watcher never runs or locks the game. They ask for one picture at a time, at their own size,
//! and the player's task draws it once its own frame has left. One who stops reading stops asking.

mod audience;
mod broadcast;
mod directory;

pub use audience::Audience;
pub use directory::Directory;
