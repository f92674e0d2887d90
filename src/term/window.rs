//! A terminal's size.

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub cells: Size,
    /// Zero if unknown.
    pub pixels: Size,
    pub is_guessed: bool,
}

impl Window {
    /// A serial line or a container may give no size, or half of one. Then it is 80x24.
    pub fn new(cells: Size, pixels: Size) -> Self {
        match cells.width.min(cells.height) {
            0 => Self { cells: Size::new(80, 24), pixels: Size::ZERO, is_guessed: true },
            _ => Self { cells, pixels, is_guessed: false },
        }
    }

    /// Padding round the grid would skew the result, so only an exact fit counts.
    pub(super) fn cell_size(self) -> Option<Size> {
        let Self { cells, pixels, .. } = self;
        let exactly = |pixels: u16, cells: u16| {
            pixels.checked_div(cells).filter(|&each| each > 0 && each * cells == pixels)
        };
        Some(Size::new(exactly(pixels.width, cells.width)?, exactly(pixels.height, cells.height)?))
    }
}
