//! Five complete games in one terminal arcade.
//!
//! The library is for testers: see [`testing`].
#![cfg_attr(
    not(feature = "server"),
    allow(dead_code, unused_imports, reason = "the whole core is built, whichever hosts are")
)]

mod arcade;
mod audio;
#[cfg(feature = "cli")]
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

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
