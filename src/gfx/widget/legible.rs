//! Keeps the action readable where colours are few or alike.

use ratatui::style::Color;

use crate::gfx::pixel::Pixel;
use crate::gfx::{Layer, Paint};

/// Two colours this far apart in brightness can be told apart in a word or a dot.
pub const LEGIBLE_CONTRAST: u32 = 64;
/// Without a second colour, actors darker than this are gaps: eyes, mouths, seams.
pub const LIT_LUMA: u32 = 45;

/// The pixel as it is to be shown among 16 colours.
pub fn for_basic_colors(pixel: Pixel) -> Pixel {
    match pixel.layer() {
        Layer::Backdrop => pixel.repainted(pixel.paint().darker()),
        // Dark rock must not look like open air.
        Layer::Terrain if pixel.paint().basic() == Color::Black => pixel.repainted(Paint::Slate),
        _ => pixel,
    }
}

/// `paint`, or black or white if it is too like what is `beneath`.
pub fn standing_out(paint: Paint, beneath: Paint) -> Paint {
    match beneath.luma() {
        luma if luma.abs_diff(paint.luma()) >= LEGIBLE_CONTRAST
            && beneath.basic() != paint.basic() =>
        {
            paint
        }
        ..128 => Paint::White,
        _ => Paint::Ink,
    }
}
