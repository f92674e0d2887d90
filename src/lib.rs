//! Five complete games in one terminal arcade.
//!
//! The library is for testers: see [`testing`].

mod arcade;
mod audio;
mod cli;
mod data;
mod games;
mod gfx;
mod hosts;
mod input;
mod script;
mod settings;
mod sim;
mod store;
mod term;
pub mod testing;
mod time;
mod ui;

#[doc(hidden)]
pub use cli::run;
