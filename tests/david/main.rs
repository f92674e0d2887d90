//! Sling David, played from outside.
#![cfg(test)]

mod campaign;
mod files;
mod frames;
mod level;
mod map;
mod player;
mod sling;
