//! Paints what is stale, colour by colour rather than row by row.
//!
//! A colour costs up to 19 bytes and a jump about 6, so every cell that needs one pen is painted
//! before the pen changes, and the next pen is one that keeps a colour of the last.

use super::cell::{GlyphId, PackedCell, PackedColor, WordMap};
use super::grid::{GridRow, StaleColumns};
use super::painter::CellPainter;

/// The start of a run of stale cells that need the same pen.
#[derive(Clone, Copy, Debug)]
struct StaleSpan {
    x: u16,
    y: u16,
    next: Option<u32>,
}

/// The runs that need one pen, as a list in reading order.
#[derive(Clone, Copy, Debug)]
struct Batch {
    first: Option<u32>,
    last: u32,
}

/// The colours of the pen.
const FG: usize = 0;
const BG: usize = 1;

/// Kept between frames only for its memory.
#[derive(Clone, Debug, Default)]
pub struct PaintOrder {
    runs: Vec<StaleSpan>,
    batches: Vec<Batch>,
    by_pen: WordMap<PackedCell, usize>,
    /// Lists of batches, by the colour that they share: each entry is a batch and the next entry.
    sharing: Vec<(usize, Option<usize>)>,
    /// Where those lists start, for each colour on each side.
    by_color: WordMap<PackedCell, [Option<usize>; 2]>,
}

impl PaintOrder {
    /// Adds the stale cells of row `y`. `flips` is whether one pen can draw a mosaic either way round.
    pub fn add_row(&mut self, y: usize, wanted: &GridRow, stale: &StaleColumns, flips: bool) {
        let mut run = (0, PackedCell::UNKNOWN);
        for x in stale.columns() {
            let cell = wanted.cells[x];
            if run != (x, cell) || wanted.irregular {
                self.add_run(cell, StaleSpan { x: x as u16, y: y as u16, next: None }, flips);
            }
            run = (x + 1, cell);
        }
    }

    fn add_run(&mut self, cell: PackedCell, run: StaleSpan, flips: bool) {
        let (fg, bg) = (cell.fg(), cell.bg());
        let pen = match cell.glyph() {
            GlyphId::TAIL => return,
            GlyphId::SOLID => cell,
            glyph if glyph.is_mosaic() => {
                let pen = PackedCell::new(GlyphId::HALVES, fg, bg);
                if flips { pen.either_way_round() } else { pen }
            }
            // With no colours, text and blanks share a pen, and one pass makes shorter jumps.
            _ if (fg, bg) == (PackedColor::DEFAULT, PackedColor::DEFAULT) => PackedCell::BLANK,
            _ => PackedCell::new(GlyphId::TAIL, fg, bg),
        };
        let index = self.runs.len() as u32;
        self.runs.push(run);
        let number = *self.by_pen.entry(pen).or_insert(self.batches.len());
        if let Some(batch) = self.batches.get_mut(number) {
            self.runs[batch.last as usize].next = Some(index);
            batch.last = index;
            return;
        }
        self.batches.push(Batch { first: Some(index), last: index });
        let (upright, flipped) = ([(FG, fg), (BG, bg)], [(FG, bg), (BG, fg)]);
        let needs = match pen.glyph() {
            GlyphId::SOLID if cell.glyph() == GlyphId::SOLID => &upright[..1],
            GlyphId::HALVES if flips => &[upright[0], upright[1], flipped[0], flipped[1]],
            GlyphId::HALVES => &flipped,
            _ => &upright,
        };
        for &(side, color) in needs {
            let heads = self.by_color.entry(PackedCell::solid(color)).or_default();
            let rest = heads[side].replace(self.sharing.len());
            self.sharing.push((number, rest));
        }
    }

    /// Paints all that has been added.
    pub fn paint(&mut self, painter: &mut CellPainter) {
        self.follow_pen(painter);
        for batch in 0..self.batches.len() {
            if self.batches[batch].first.is_some() {
                self.visit(batch, painter);
                self.follow_pen(painter);
            }
        }
        self.runs.clear();
        self.batches.clear();
        self.by_pen.clear();
        self.sharing.clear();
        self.by_color.clear();
    }

    /// Paints batches for as long as there is one that shares a colour with the pen.
    fn follow_pen(&mut self, painter: &mut CellPainter) {
        loop {
            let pen = painter.writer.pen;
            let solid = self.by_pen.get(&PackedCell::solid(pen.bg)).copied();
            solid.into_iter().for_each(|solid| self.visit(solid, painter));
            let Some(batch) = self.take(BG, pen.bg).or_else(|| self.take(FG, pen.fg)) else {
                break;
            };
            self.visit(batch, painter);
        }
    }

    /// A batch that is still to be painted and can use `color` on that side of the pen.
    fn take(&mut self, side: usize, color: PackedColor) -> Option<usize> {
        let head = &mut self.by_color.get_mut(&PackedCell::solid(color))?[side];
        loop {
            let (batch, rest) = self.sharing[(*head)?];
            *head = rest;
            if self.batches[batch].first.is_some() {
                return Some(batch);
            }
        }
    }

    fn visit(&mut self, batch: usize, painter: &mut CellPainter) {
        let mut next = self.batches[batch].first.take();
        while let Some(index) = next {
            let run = self.runs[index as usize];
            painter.paint_run(run.x.into(), run.y.into());
            next = run.next;
        }
    }
}
