//! The real binary in a terminal: every fault that players of terminal games report.
//!
//! Tests marked `ignore` need tmux, GNU screen or PulseAudio (`.ci/terminal` runs them), or are measurements.

#![cfg(test)]
#![cfg(unix)]

mod doctor;
mod exits;
mod input;
mod measure;
mod output;
mod play;
mod quirks;
mod rig;
mod saves;
mod screen;
mod sound;
mod tmux;
