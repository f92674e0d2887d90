//! What a cabinet asks to be heard. It only names sounds; hosts play them, or don't.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A `bank` is a folder of `sounds/`: a game's id, or `arcade`, which every game may draw on.
#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    Effect {
        bank: &'static str,
        cue: Cue,
    },
    /// Starts the tune, or only changes its tempo if that track is already playing.
    Music {
        bank: &'static str,
        tune: Tune,
    },
    StopMusic,
    Volumes {
        music: Volume,
        effects: Volume,
    },
}

/// One effect from `sounds/<bank>/effects.ron`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub name: Cow<'static, str>,
    /// Multiplies every frequency.
    pub pitch: f32,
    /// From 0 to 1.
    pub loudness: f32,
    /// A key moment, for which the terminal bell may ring where there is no sound.
    pub rings_bell: bool,
}

impl Cue {
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.into(), pitch: 1.0, loudness: 1.0, rings_bell: false }
    }

    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    pub fn loudness(self, loudness: f32) -> Self {
        Self { loudness, ..self }
    }

    pub fn with_bell(self) -> Self {
        Self { rings_bell: true, ..self }
    }
}

impl From<&'static str> for Cue {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}

/// The looping track `sounds/<bank>/music/<track>.ron`.
#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    pub track: Cow<'static, str>,
    /// Multiplies the track's tempo.
    pub tempo: f32,
}

impl Tune {
    pub fn new(track: impl Into<Cow<'static, str>>) -> Self {
        Self { track: track.into(), tempo: 1.0 }
    }

    pub fn tempo(self, tempo: f32) -> Self {
        Self { tempo, ..self }
    }
}

/// A volume setting, in steps from silent to [`Volume::STEPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Volume(u8);

impl Volume {
    pub const STEPS: u8 = 10;

    pub fn steps(self) -> u8 {
        self.0
    }
}

impl From<u8> for Volume {
    fn from(steps: u8) -> Self {
        Self(steps.min(Self::STEPS))
    }
}

impl From<Volume> for u8 {
    fn from(volume: Volume) -> Self {
        volume.0
    }
}
