//! How pictures are to be shown to this player.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::term::{ColorDepth, Traits};

/// Which glyphs carry the pixels.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Graphics {
    /// Octants in a terminal known to draw them, and half blocks in any other.
    #[default]
    Auto,
    /// Eight pixels a cell; needs a terminal or a font of 2025 or later.
    Octant,
    /// Two pixels a cell, with braille for fine lines.
    Half,
    /// Line art, eight dots a cell.
    Braille,
    /// Plain ASCII, for any font.
    Ascii,
}

impl Graphics {
    pub(crate) fn glyphs(self, terminal: Traits) -> GlyphSet {
        match self {
            _ if !terminal.narrow_blocks => GlyphSet::Ascii,
            Self::Auto if terminal.octants => GlyphSet::Octant,
            Self::Auto | Self::Half => GlyphSet::Half,
            Self::Octant => GlyphSet::Octant,
            Self::Braille => GlyphSet::Braille,
            Self::Ascii => GlyphSet::Ascii,
        }
    }
}

/// What the choice of [`Graphics`] comes to in one terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GlyphSet {
    Octant,
    Half,
    Braille,
    Ascii,
}

impl GlyphSet {
    /// Whether each of a cell's eight dots shows.
    pub fn is_fine(self) -> bool {
        matches!(self, Self::Octant | Self::Braille)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub glyphs: GlyphSet,
    /// The platformers keep their large pixels where they could show more of the world.
    pub close_view: bool,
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
            glyphs: GlyphSet::Half,
            close_view: false,
            depth: ColorDepth::Truecolor,
            effects: true,
            reduced_motion: false,
        }
    }
}
