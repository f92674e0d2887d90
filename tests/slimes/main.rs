//! Slime Siege, played through keys and mouse, and judged by the state and the screen.

#![cfg(test)]

mod aiming;
mod air;
mod ammo;
mod breeds;
mod campaigns;
mod clicks;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod files;
mod frames;
mod hits;
mod large;
mod mechanics;
mod player;
mod saves;
#[path = "../common/sling.rs"]
mod shared;
mod stars;
mod turns;
