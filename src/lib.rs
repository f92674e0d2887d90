//! Five complete games in one terminal arcade.
//!
//! The library is for testers: see [`testing`].

#[allow(dead_code, unused_imports)]
mod arcade;
#[allow(dead_code, unused_imports)]
mod audio;
#[allow(dead_code)]
mod cli;
#[allow(dead_code, unused_imports)]
mod data;
#[allow(unused_imports)]
mod games;
#[allow(dead_code, unused_imports)]
mod gfx;
#[allow(dead_code, unused_imports)]
mod hosts;
#[allow(dead_code, unused_imports)]
mod input;
#[allow(dead_code, unused_imports)]
mod script;
#[allow(dead_code)]
mod settings;
#[allow(dead_code, unused_imports)]
mod sim;
#[allow(dead_code, unused_imports)]
mod store;
#[allow(dead_code, unused_imports)]
mod term;
pub mod testing;
#[allow(dead_code)]
mod time;
#[allow(dead_code, unused_imports)]
mod ui;

#[doc(hidden)]
pub use cli::run;
