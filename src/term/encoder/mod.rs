//! Our ratatui back end: turns each buffer into the fewest bytes that make the terminal show it.
//!
//! It keeps a model of the screen. First it shifts what has only moved, bands of rows and then
//! parts of rows; then it paints whatever still differs. Shifts are chosen by estimates, but the
//! model follows each exactly, so a poor choice costs bytes and never a wrong cell.

mod brush;
mod cell;
mod glyphs;
mod grid;
mod scroll;
mod slide;
#[cfg(test)]
mod tests;
mod tour;
mod wire;

use ratatui::buffer::Buffer;

use brush::Brush;
use cell::Cell;
use glyphs::Glyphs;
use grid::{Grid, Stale};
use scroll::Scrolls;
use slide::Slides;
use tour::Tour;
use wire::Wire;

/// The most shifts in a frame, and in a row: parallax layers move apart.
const MOST_SCROLLS: usize = 3;
const MOST_SLIDES: usize = 4;

/// Which block glyphs look right. The more there are, the less often the pen must change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blocks {
    /// Only `▄`: these terminals leave a line of background above `▀`.
    Lower,
    #[default]
    Halves,
    /// `█` too, which fills its cell with no gap.
    All,
}

/// What the terminal understands beyond a VT102 with colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// Mode 2026: a frame shows all at once.
    pub synchronized: bool,
    pub blocks: Blocks,
    /// REP repeats any glyph.
    pub repeat: bool,
    /// The window is wider than the buffer, so a row must not be pushed over the buffer's edge.
    pub margin: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Encoder {
    pub dialect: Dialect,
    wire: Wire,
    glyphs: Glyphs,
    /// False until the screen has been cleared and the model is true to it.
    in_step: bool,
    shown: Grid,
    wanted: Grid,
    changed_rows: Vec<usize>,
    stale: Stale,
    scrolls: Scrolls,
    slides: Slides,
    tour: Tour,
}

impl Encoder {
    /// Makes the next frame a full redraw, because something else has touched the screen.
    pub fn invalidate(&mut self) {
        self.in_step = false;
    }

    /// Appends what turns the last frame into this one: nothing, if they look the same.
    pub fn encode(&mut self, frame: &Buffer, out: &mut Vec<u8>) {
        self.wire.bytes.clear();
        let (width, height) = (usize::from(frame.area.width), usize::from(frame.area.height));
        let resized = (width, height) != (self.shown.width, self.shown.rows.len());
        if resized || !self.in_step || self.glyphs.is_crowded() {
            self.start_over(width, height);
        }
        self.pack(frame);
        // High on the left edge there is nearly always backdrop.
        let backdrop = self.wanted.rows.get(height / 4).and_then(|row| row.cells.first());
        self.wire.filler = backdrop.filter(|_| !self.dialect.synchronized).map(|cell| cell.bg());
        self.scroll();
        self.slide_and_survey();
        let Self { wire, glyphs, wanted, shown, dialect, .. } = self;
        let mut brush = Brush { wire, glyphs, dialect: *dialect, wanted, shown };
        self.tour.paint(&mut brush);
        for (shown, wanted) in self.shown.rows.iter_mut().zip(&self.wanted.rows) {
            shown.irregular = wanted.irregular;
        }

        match &self.wire.bytes[..] {
            bytes @ [_, ..] if self.dialect.synchronized => {
                [b"\x1b[?2026h", bytes, b"\x1b[?2026l"].iter().for_each(|part| out.extend(*part));
            }
            bytes => out.extend(bytes),
        }
    }

    /// Appends a request for the cursor's position, from `column` (counting from 1).
    pub fn ping(&mut self, column: u16, out: &mut Vec<u8>) {
        out.extend(format!("\x1b[{column}G\x1b[6n").as_bytes());
        self.wire.column = None;
    }

    fn start_over(&mut self, width: usize, height: usize) {
        if self.glyphs.is_crowded() {
            self.glyphs = Glyphs::default();
        }
        self.wire.clear();
        self.shown = Grid::blank(width, height);
        self.wanted = self.shown.clone();
        self.scrolls.reset(&self.shown);
        self.in_step = true;
    }

    fn pack(&mut self, frame: &Buffer) {
        let source = frame.content.chunks(self.wanted.width.max(1));
        for (source, row) in source.zip(&mut self.wanted.rows) {
            row.irregular = self.glyphs.pack_row(source, &mut row.cells);
        }
        self.find_changed_rows();
    }

    fn find_changed_rows(&mut self) {
        let (shown, wanted) = (&self.shown.rows, &self.wanted.rows);
        self.changed_rows.clear();
        self.changed_rows.extend((0..shown.len()).filter(|&y| shown[y].cells != wanted[y].cells));
    }

    fn scroll(&mut self) {
        self.scrolls.advance(&self.wanted, &self.changed_rows);
        for _ in 0..MOST_SCROLLS {
            let Some(shift) = self.scrolls.take() else { break };
            self.wire.scroll(&shift);
            for row in shift.apply(&mut self.shown.rows) {
                row.cells.fill(Cell::UNKNOWN);
            }
            self.find_changed_rows();
        }
    }

    /// Slides what it can in each changed row, and gives the rest to the tour.
    fn slide_and_survey(&mut self) {
        let edge = self.shown.width + usize::from(self.dialect.margin);
        for &y in &self.changed_rows {
            let (shown, wanted) = (&mut self.shown.rows[y], &self.wanted.rows[y]);
            self.stale.find(&shown.cells, &wanted.cells);
            for _ in 0..if shown.irregular { 0 } else { MOST_SLIDES } {
                let found = self.slides.find(&shown.cells, &wanted.cells, &self.stale);
                let Some(shift) = found else { break };
                self.wire.slide(y, &shift, edge);
                shift.apply(&mut shown.cells).fill(Cell::UNKNOWN);
                self.stale.find(&shown.cells, &wanted.cells);
            }
            self.tour.survey(y, wanted, &self.stale, self.dialect.blocks != Blocks::Lower);
        }
    }
}
