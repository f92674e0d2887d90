//! Plays against the real `glyphcade serve`, which each test starts on a loopback port of its own.
#![cfg(unix)]
#![cfg(test)]

mod admin;
mod database;
mod hosting;
mod limits;
mod openssh;
mod players;
mod publishing;
mod recording;
mod rig;
mod sound;
mod storage;
mod takeover;
mod terminals;
mod together;
mod watching;
