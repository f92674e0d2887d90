//! Code Defuser, played from outside through real input.

#![cfg(test)]

mod boards;
mod career;
#[path = "../common/mod.rs"]
mod common;
mod frames;
mod laptop;
mod large;
mod options;
mod player;
mod scene;
mod settings;
mod twists;
mod windows;
