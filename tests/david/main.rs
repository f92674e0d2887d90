//! Sling David, played from outside.
#![cfg(test)]

mod campaign;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod frames;
mod large;
mod level;
mod map;
mod player;
mod saves;
#[path = "../common/sling.rs"]
mod shared;
mod sling;
