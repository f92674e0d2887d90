//! A screen as a value, and as text for golden files.

use std::fmt;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::Error;
use crate::gfx::screenshot::Screenshot;
use crate::hosts::script::golden::{FrameText, mask};
use crate::term::screen_text;

/// A screen, or a part of one.
///
/// It formats as its text, then its colours, then its styles. Each row has two lines of colours, the
/// foregrounds above the backgrounds, in the letters that sprites use. So they read as the picture
/// itself, and one changed pixel changes one letter. A frame with octants in it has four lines
/// a row and two letters a cell.
///
/// ```
/// let mut arcade = glyphcade::testing::Setup::new().start()?;
/// let hints = arcade.frame().part(0, 23, 80, 1);
/// assert!(hints.contains("Enter Play"));
/// assert!(hints.to_string().contains("g gold #ffcb47"));
/// # Ok::<(), glyphcade::testing::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    buffer: Buffer,
}

impl Frame {
    pub(crate) fn new(buffer: Buffer) -> Self {
        Self { buffer }
    }

    /// The cells from `column` and `row` on, cut to what this frame has.
    #[must_use]
    pub fn part(&self, column: u16, row: u16, columns: u16, rows: u16) -> Self {
        let area = Rect::new(column, row, columns, rows).intersection(self.buffer.area);
        let content = area.positions().map(|at| self.buffer[at].clone()).collect();
        Self::new(Buffer { area: Rect::new(0, 0, area.width, area.height), content })
    }

    /// The same, with the cells from `column` and `row` on hidden, as for a clock.
    #[must_use]
    pub fn masked(mut self, column: u16, row: u16, columns: u16, rows: u16) -> Self {
        mask(&mut self.buffer, Rect::new(column, row, columns, rows));
        self
    }

    /// One line a row, without colours.
    pub fn text(&self) -> String {
        screen_text(&self.buffer)
    }

    /// Whether `text` is on the screen.
    pub fn contains(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// The column and row at which `text` first starts, to click on.
    pub fn find(&self, text: &str) -> Option<(u16, u16)> {
        (0..)
            .zip(self.text().lines())
            .find_map(|(row, line)| Some((line[..line.find(text)?].width() as u16, row)))
    }

    /// The cells, with the colours that a terminal would be sent.
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The bytes of a PNG file, with 8 by 16 dots a cell.
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        Screenshot::of(&self.buffer).png().map_err(Error::of)
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FrameText(&self.buffer).fmt(f)
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
