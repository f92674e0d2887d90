//! Tests that need the game's insides. Those that play it from outside are in `tests/royale/`.

mod bots;
mod player;
