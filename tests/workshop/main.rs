//! The workshop, by real input.
#![cfg(test)]

mod bodies;
mod building;
#[path = "../common/mod.rs"]
mod common;
mod saving;
mod screens;
mod support;
mod tiles;
mod undo;
