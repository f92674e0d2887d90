//! Plays against the real `glyphcade serve`, which each test starts on a loopback port of its own.
#![cfg(unix)]
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "tests fail by panicking"
)]

mod hosting;
mod limits;
mod openssh;
mod players;
mod rig;
mod seats;
mod together;
