//! Plays against the real `glyphcade serve`, which each test starts on a loopback port of its own.
#![cfg(unix)]
#![cfg(test)]

mod hosting;
mod limits;
mod openssh;
mod players;
mod recording;
mod rig;
mod storage;
mod takeover;
mod terminals;
mod together;
