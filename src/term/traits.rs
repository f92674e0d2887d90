//! What a player's terminal can show, as far as the picture depends on it.

use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
pub enum ColorDepth {
    #[strum(to_string = "truecolor")]
    Truecolor,
    #[strum(to_string = "256")]
    Indexed,
    #[strum(to_string = "16")]
    Basic,
    #[strum(to_string = "mono")]
    Mono,
}

/// What a host has found out. The player's flags and settings come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traits {
    pub depth: ColorDepth,
    /// False where `▀` and its kin take two columns or can't be shown.
    pub narrow_blocks: bool,
    /// Whether it draws octants itself, whatever the font.
    pub octants: bool,
}

impl Default for Traits {
    fn default() -> Self {
        Self { depth: ColorDepth::Truecolor, narrow_blocks: true, octants: false }
    }
}
