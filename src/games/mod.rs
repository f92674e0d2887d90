//! The games, and what a game is to the arcade.

mod david;
mod defuse;
mod royale;
mod semoga;
mod slimes;
