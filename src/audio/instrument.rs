//! How a voice sounds, apart from which note it plays. `docs/sound.md` explains each field.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::harmony::Pitch;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Wave {
    /// With this share of each cycle high.
    Pulse(f32),
    Triangle,
    Saw,
    Sine,
    /// Noise below the pitch.
    Noise,
    /// Noise above the pitch.
    Hiss,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    pub wave: Wave,
    pub volume: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    /// The share of its written length for which a note is held.
    pub gate: f32,
    /// Octaves above the note, at its start and after the decay.
    pub cutoff: (f32, f32),
    /// Cycles a second, and semitones.
    pub vibrato: (f32, f32),
    /// Semitones, and seconds.
    pub bend: (f32, f32),
    /// Notes a second; at 0 a chord's notes sound together.
    pub arpeggio: f32,
    /// Semitones between two copies of each note.
    pub chorus: f32,
    /// Semitones above the note, and share of its volume.
    pub overtone: Option<(f32, f32)>,
    pub pan: f32,
    pub echo: f32,
    /// The lowest note that chords are built from.
    pub register: Pitch,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Pulse(0.5),
            volume: 0.5,
            attack: 0.0,
            decay: 0.5,
            sustain: 1.0,
            release: 0.05,
            gate: 0.9,
            cutoff: (5.0, 5.0),
            vibrato: (0.0, 0.0),
            bend: (0.0, 0.0),
            arpeggio: 0.0,
            chorus: 0.0,
            overtone: None,
            pan: 0.0,
            echo: 0.0,
            register: Pitch(55),
        }
    }
}

impl Instrument {
    pub fn validate(&self) -> Result<(), String> {
        if let Wave::Pulse(duty) = self.wave {
            within("a pulse's duty", duty, 0.02..=0.98)?;
        }
        within("volume", self.volume, 0.0..=1.0)?;
        within("sustain", self.sustain, 0.0..=1.0)?;
        within("echo", self.echo, 0.0..=1.0)?;
        within("pan", self.pan, -1.0..=1.0)?;
        within("vibrato's rate", self.vibrato.0, 0.0..=200.0)
    }
}

pub fn within(what: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} must be from {} to {}, not {value}", range.start(), range.end()))
}
