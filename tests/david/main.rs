//! Sling David, played from outside.
#![cfg(test)]

mod campaign;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod duel;
mod files;
mod frames;
mod goals;
mod large;
mod level;
mod map;
mod player;
mod range;
mod saves;
#[path = "../common/sling.rs"]
mod shared;
mod sling;
