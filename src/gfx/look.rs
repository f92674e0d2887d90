//! How pictures are to be shown to this player.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::term::ColorDepth;

/// Which glyphs carry the pixels.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ValueEnum,
    Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Graphics {
    /// Half blocks, with braille for fine lines.
    #[default]
    Half,
    /// Braille dots only.
    Braille,
    /// Plain ASCII, for any font.
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub graphics: Graphics,
    pub depth: ColorDepth,
    /// Particles, shake and post effects.
    pub effects: bool,
    pub reduced_motion: bool,
}

impl Look {
    /// Whether the picture may shake and flash.
    pub fn allows_jolts(self) -> bool {
        self.effects && !self.reduced_motion
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            graphics: Graphics::Half,
            depth: ColorDepth::Truecolor,
            effects: true,
            reduced_motion: false,
        }
    }
}
