//! Our ratatui back end: turns each buffer into the fewest bytes that make the terminal show it.
//!
//! It keeps a model of the screen. First it shifts what has only moved, bands of rows and then
//! parts of rows; then it paints whatever still differs. Shifts are chosen by estimates, but the
//! model follows each exactly, so a poor choice costs bytes and never a wrong cell.

mod backend;
mod cell;
mod dialect;
mod glyphs;
mod grid;
mod order;
mod packer;
mod painter;
mod scroll;
mod slide;
#[cfg(test)]
#[path = "../../../tests/unit/term/encoder.rs"]
mod tests;
mod writer;

use ratatui::backend::Backend;
use ratatui::layout::{Position, Size};

use super::FrameBuffer;
use cell::{GlyphId, PackedCell};
pub use dialect::{Blocks, Dialect};
use glyphs::GlyphTable;
use grid::{Grid, StaleColumns};
use order::PaintOrder;
use packer::FramePacker;
use painter::CellPainter;
use scroll::Scrolls;
use slide::Slides;
use writer::EscapeWriter;

/// The most shifts in a frame, and in a row: parallax layers move apart.
const MOST_SCROLLS: usize = 3;
const MOST_SLIDES: usize = 4;

/// The text cursor. The arcade's screens keep it hidden, as it is at the start.
#[derive(Clone, Copy, Debug, Default)]
struct TextCursor {
    at: Position,
    is_shown: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Encoder {
    pub dialect: Dialect,
    writer: EscapeWriter,
    cursor: TextCursor,
    packer: FramePacker,
    glyphs: GlyphTable,
    /// False until the screen has been cleared and the model is true to it.
    in_step: bool,
    /// Whether the last frame had blocks or braille in it.
    has_pixels: bool,
    shown: Grid,
    wanted: Grid,
    changed_rows: Vec<usize>,
    stale: StaleColumns,
    scrolls: Scrolls,
    slides: Slides,
    order: PaintOrder,
}

impl Encoder {
    /// Makes the next frame a full redraw, because something else has touched the screen.
    pub fn invalidate(&mut self) {
        self.in_step = false;
    }

    /// Appends what turns the last frame into this one: nothing, if they look the same.
    pub fn encode(&mut self, frame: &FrameBuffer, out: &mut Vec<u8>) {
        if self.size() != Ok(frame.area().as_size()) || self.glyphs.is_crowded() {
            self.start_over(frame.area().as_size());
        }
        self.packer.pack(frame, &mut self.glyphs, &mut self.wanted);
        let Ok(()) = self.flush();
        self.send(out);
    }

    /// Appends a request for the cursor's position, from `column` (counting from 1).
    pub fn ping(&mut self, column: u16, out: &mut Vec<u8>) {
        self.writer.command(column.into(), b'G');
        self.writer.put("\x1b[6n");
        self.writer.column = None;
        out.append(&mut self.writer.bytes);
    }

    /// Appends all that has been flushed, as one frame.
    fn send(&mut self, out: &mut Vec<u8>) {
        if self.dialect.synchronized && !self.writer.bytes.is_empty() {
            out.extend(b"\x1b[?2026h");
            self.writer.put("\x1b[?2026l");
        }
        out.append(&mut self.writer.bytes);
    }

    /// Forgets every cell, and takes a screen of this size.
    fn start_over(&mut self, size: Size) {
        if self.glyphs.is_crowded() {
            self.glyphs = GlyphTable::default();
        }
        self.wanted = Grid::blank(size.width.into(), size.height.into());
        self.packer.forget();
        self.invalidate();
    }

    fn paint(&mut self) {
        let height = self.wanted.rows.len();
        let dialect = self.dialect_for_frame();
        if !std::mem::replace(&mut self.in_step, true) {
            self.writer.clear();
            self.shown = Grid::blank(self.wanted.width, height);
            self.scrolls.reset(&self.shown);
        }
        for row in self.wanted.rows.iter_mut().filter(|row| row.irregular) {
            row.irregular = self.glyphs.mark_tails(&mut row.cells);
        }
        self.find_changed_rows();
        // High on the left edge there is nearly always backdrop.
        let backdrop = self.wanted.rows.get(height / 4).and_then(|row| row.cells.first());
        self.writer.filler = backdrop.filter(|_| !self.dialect.synchronized).map(|cell| cell.bg());
        self.scroll();
        self.slide_and_queue();
        let Self { writer, glyphs, wanted, shown, .. } = self;
        let mut painter = CellPainter { writer, glyphs, dialect, wanted, shown };
        self.order.paint(&mut painter);
        for (shown, wanted) in self.shown.rows.iter_mut().zip(&self.wanted.rows) {
            shown.irregular = wanted.irregular;
        }
    }

    /// `█` stands in for a space only among other pixels, so that an ASCII frame stays ASCII.
    fn dialect_for_frame(&mut self) -> Dialect {
        if self.dialect.blocks != Blocks::All {
            return self.dialect;
        }
        let mut cells = self.wanted.rows.iter().flat_map(|row| &row.cells);
        let has_pixels =
            cells.any(|cell| (GlyphId::BRAILLE..GlyphId::FIXED).contains(&cell.glyph().0));
        if std::mem::replace(&mut self.has_pixels, has_pixels) && !has_pixels {
            self.invalidate();
        }
        Dialect { blocks: if has_pixels { Blocks::All } else { Blocks::Halves }, ..self.dialect }
    }

    fn find_changed_rows(&mut self) {
        let (shown, wanted) = (&self.shown.rows, &self.wanted.rows);
        self.changed_rows.clear();
        let differs = |&y: &usize| !PackedCell::all_alike(&shown[y].cells, &wanted[y].cells);
        self.changed_rows.extend((0..shown.len()).filter(differs));
    }

    fn scroll(&mut self) {
        self.scrolls.advance(&self.wanted, &self.changed_rows);
        for _ in 0..MOST_SCROLLS {
            let Some(shift) = self.scrolls.take() else { break };
            self.writer.scroll(&shift);
            for row in shift.apply(&mut self.shown.rows) {
                row.cells.fill(PackedCell::UNKNOWN);
            }
            self.find_changed_rows();
        }
    }

    /// Slides what it can in each changed row, and gives the rest to the order.
    fn slide_and_queue(&mut self) {
        let edge = self.shown.width + usize::from(self.dialect.margin);
        for &y in &self.changed_rows {
            let (shown, wanted) = (&mut self.shown.rows[y], &self.wanted.rows[y]);
            self.stale.find(&shown.cells, &wanted.cells);
            for _ in 0..if shown.irregular { 0 } else { MOST_SLIDES } {
                let found = self.slides.find(&shown.cells, &wanted.cells, &self.stale);
                let Some(shift) = found else { break };
                self.writer.slide(y, &shift, edge);
                shift.apply(&mut shown.cells).fill(PackedCell::UNKNOWN);
                self.stale.find(&shown.cells, &wanted.cells);
            }
            self.order.add_row(y, wanted, &self.stale, self.dialect.blocks != Blocks::Lower);
        }
    }
}
