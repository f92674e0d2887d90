//! Slime Siege, played as a player would: through the keys and the mouse, reading only the state and the screen.

#![cfg(test)]

mod aiming;
mod ammo;
mod campaigns;
mod files;
mod frames;
mod hits;
mod mechanics;
mod player;
mod turns;
