//! Paints cells: picks the pen that differs least from the last, and the glyph that suits the pen.

use ratatui::style::Modifier;

use super::cell::{GlyphId, PackedCell, PackedColor};
use super::dialect::{Blocks, Dialect};
use super::glyphs::{GlyphTable, SHOWN_ON_BLANKS};
use super::grid::Grid;
use super::writer::{EscapeWriter, Pen, command_length};

/// Up to this many cells may cost less to print again than to move over.
const LONGEST_BRIDGE: usize = 3;

pub struct CellPainter<'a> {
    pub writer: &'a mut EscapeWriter,
    pub glyphs: &'a GlyphTable,
    pub dialect: Dialect,
    pub wanted: &'a Grid,
    pub shown: &'a mut Grid,
}

impl<'a> CellPainter<'a> {
    /// Paints the cell at `x`, `y` if it is stale, and the stale ones after it that suit its pen.
    pub fn paint_run(&mut self, mut x: usize, y: usize) {
        let wanted = &self.wanted.rows[y].cells[..];
        if wanted[x] == self.shown.rows[y].cells[x] {
            return;
        }
        self.approach(x, y);
        self.writer.set_pen(self.pen_for(wanted[x]));
        while let Some(text) = wanted.get(x).and_then(|&cell| self.text_for(cell)) {
            let (cell, shown) = (wanted[x], &mut self.shown.rows[y].cells[x..]);
            let glyph = self.glyphs.get(cell.glyph());
            if cell == shown[0] {
                break;
            } else if !glyph.simple {
                let columns = 1 + usize::from(glyph.wide);
                shown[..columns].copy_from_slice(&wanted[x..x + columns]);
                self.writer.put(text);
                self.writer.column = None;
                return;
            }
            let alike = wanted[x..].iter().zip(&*shown);
            let count = alike.take_while(|&(&new, &old)| new == cell && old != cell).count();
            shown[..count].fill(cell);
            self.print(text, count);
            x += count;
        }
        self.writer.column = (x < wanted.len()).then_some(x);
    }

    fn print(&mut self, text: &str, count: usize) {
        self.writer.put(text);
        let more = count - 1;
        if self.dialect.repeat && command_length(more) < more * text.len() {
            self.writer.command(more, b'b');
        } else {
            (0..more).for_each(|_| self.writer.put(text));
        }
    }

    /// Brings the cursor to a cell, by printing a short gap again if that is cheaper than a move.
    fn approach(&mut self, x: usize, y: usize) {
        let (wanted, shown) = (&self.wanted.rows[y], &self.shown.rows[y]);
        if let Some(from) = self.writer.column
            && self.writer.row == Some(y)
            && (from..=from + LONGEST_BRIDGE).contains(&x)
            && !(wanted.irregular || shown.irregular)
        {
            let gap = &wanted.cells[from..x];
            if gap.iter().all(|&cell| self.text_for(cell).is_some_and(|text| text.len() == 1)) {
                gap.iter()
                    .for_each(|&cell| self.writer.put(self.text_for(cell).unwrap_or_default()));
                self.shown.rows[y].cells[from..x].copy_from_slice(gap);
                self.writer.column = Some(x);
                return;
            }
        }
        self.writer.move_to(x, y);
    }

    fn has_upper_block(&self) -> bool {
        self.dialect.blocks != Blocks::Lower
    }

    fn pen_for(&self, cell: PackedCell) -> Pen {
        let (pen, fg, bg) = (self.writer.pen, cell.fg(), cell.bg());
        match cell.glyph() {
            GlyphId::SOLID if self.text_for(cell) == Some(" ") => pen,
            GlyphId::SOLID => Pen { bg, modifier: pen.modifier - SHOWN_ON_BLANKS, ..pen },
            glyph
                if glyph.is_mosaic()
                    && (!self.has_upper_block() || pen.fg == bg || pen.bg == fg) =>
            {
                Pen { fg: bg, bg: fg, modifier: Modifier::empty() }
            }
            glyph => Pen { fg, bg, modifier: self.glyphs.get(glyph).modifier },
        }
    }

    /// What to print for `cell` with the pen as it is, if anything will do.
    #[inline]
    fn text_for(&self, cell: PackedCell) -> Option<&'a str> {
        let (pen, fg, bg) = (self.writer.pen, cell.fg(), cell.bg());
        let plain = pen.modifier.is_empty();
        match cell.glyph() {
            GlyphId::SOLID if pen.bg == bg && !pen.modifier.intersects(SHOWN_ON_BLANKS) => {
                Some(" ")
            }
            GlyphId::SOLID => {
                let fits = self.dialect.blocks == Blocks::All
                    && plain
                    && pen.fg == bg
                    && bg != PackedColor::DEFAULT;
                fits.then_some("█")
            }
            GlyphId::TAIL => None,
            id if id.is_mosaic() && plain && (pen.fg, pen.bg) == (bg, fg) => {
                Some(&self.glyphs.get(id.inverted()).text)
            }
            id if id.is_mosaic() && !self.has_upper_block() => None,
            id => {
                let glyph = self.glyphs.get(id);
                (pen == Pen { fg, bg, modifier: glyph.modifier }).then_some(&glyph.text)
            }
        }
    }
}
