//! A chiptune synth and sequencer for the scores in `sounds/`, and its way out to a device.

mod cue;

pub use cue::{Cue, Sound, Tune, Volume};
