//! The real binary in a terminal: every fault that players of terminal games report.
//!
//! Tests marked `ignore` need tmux or PulseAudio (`.ci/terminal` runs them), or are measurements.

#![cfg(unix)]
// Helpers outside `#[test]` functions fail by panicking too.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod doctor;
mod exits;
mod input;
mod measure;
mod output;
mod play;
mod rig;
mod sound;
mod tmux;
