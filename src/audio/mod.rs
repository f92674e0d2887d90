//! A chiptune synth and sequencer for the tracks in `sounds/`, and its way out to a device.

mod cue;
mod effect;
mod generator;
mod harmony;
mod instrument;
mod library;
#[cfg(feature = "cli")]
mod mixer;
#[cfg(feature = "cli")]
mod output;
mod part;
mod pattern;
mod sequencer;
#[cfg(feature = "server")]
mod stream;
#[cfg(test)]
#[path = "../../tests/unit/audio/mod.rs"]
mod tests;
mod track;
mod voice;
#[cfg(feature = "cli")]
mod wav;

pub use cue::{Cue, Sound, Tune, Volume};
pub use library::{has_effect, has_track};
#[cfg(feature = "cli")]
pub use output::{Speaker, SpeakerStatus};
#[cfg(feature = "server")]
pub use stream::AuStream;
#[cfg(feature = "cli")]
pub use wav::WavWriter;

/// Frames a second. A frame is a left and a right sample.
const SAMPLE_RATE: u32 = 48_000;
const CHANNELS: u16 = 2;
/// Envelopes, pitches and the sequencer move once a block. A tick is a whole number of blocks.
const BLOCK_FRAMES: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / SAMPLE_RATE as f32;

type SampleBlock = [[f32; CHANNELS as usize]; BLOCK_FRAMES];
const SILENCE: SampleBlock = [[0.0; CHANNELS as usize]; BLOCK_FRAMES];
