//! The player's settings, and the flags that override them for one run.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::audio::Volume;
use crate::gfx::{Graphics, Look};
use crate::input::{Bindings, KeyMode};
use crate::store::{Document, Repairs};
use crate::term::{ColorDepth, Traits};

/// The highest frame cap.
pub const MAX_FPS: u32 = 1000;

/// How many colours to use.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ColorMode {
    /// As many as the terminal is found to have.
    #[default]
    Auto,
    /// 24-bit colour.
    Truecolor,
    /// xterm's 256 colours.
    #[cfg_attr(feature = "cli", value(name = "256"))]
    #[strum(to_string = "256")]
    Indexed,
    /// The terminal's own 16 colours.
    #[cfg_attr(feature = "cli", value(name = "16"))]
    #[strum(to_string = "16")]
    Basic,
    /// No colour.
    Mono,
}

impl ColorMode {
    pub(crate) fn depth(self) -> Option<ColorDepth> {
        match self {
            Self::Auto => None,
            Self::Truecolor => Some(ColorDepth::Truecolor),
            Self::Indexed => Some(ColorDepth::Indexed),
            Self::Basic => Some(ColorDepth::Basic),
            Self::Mono => Some(ColorDepth::Mono),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music_volume: Volume,
    pub effects_volume: Volume,
    pub mute: bool,
    /// Ring the terminal's bell at key moments.
    pub bell: bool,
    pub graphics: Graphics,
    /// See [`Look::close_view`].
    pub close_view: bool,
    pub color: ColorMode,
    pub effects: bool,
    pub reduced_motion: bool,
    /// The frame cap; with none, the host's own.
    pub fps: Option<u32>,
    pub keys: KeyMode,
    /// Run until told otherwise.
    pub latched: bool,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 6.into(),
            effects_volume: 8.into(),
            mute: false,
            bell: false,
            graphics: Graphics::Auto,
            close_view: false,
            color: ColorMode::Auto,
            effects: true,
            reduced_motion: false,
            fps: None,
            keys: KeyMode::Auto,
            latched: false,
            bindings: Bindings::default(),
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        if let Some(fps) = &mut self.fps {
            repairs.clamp("the frame cap", fps, 1..=MAX_FPS);
        }
        for control in self.bindings.reset_empty() {
            repairs.note(format!("{control} has its default keys again"));
        }
    }
}

impl Settings {
    pub fn overridden(self, flags: &Flags) -> Self {
        Self {
            graphics: flags.graphics.unwrap_or(self.graphics),
            color: flags.color.unwrap_or(self.color),
            effects: flags.effects.unwrap_or(self.effects),
            keys: flags.keys.unwrap_or(self.keys),
            fps: flags.fps.or(self.fps),
            mute: flags.mute || self.mute,
            ..self
        }
    }

    pub fn look(&self, terminal: Traits) -> Look {
        Look {
            glyphs: self.graphics.glyphs(terminal),
            close_view: self.close_view,
            depth: self.color.depth().unwrap_or(terminal.depth),
            effects: self.effects,
            reduced_motion: self.reduced_motion,
        }
    }
}

/// Choices for one run. They are never saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flags {
    pub graphics: Option<Graphics>,
    pub color: Option<ColorMode>,
    pub effects: Option<bool>,
    pub keys: Option<KeyMode>,
    pub fps: Option<u32>,
    pub mute: bool,
}
