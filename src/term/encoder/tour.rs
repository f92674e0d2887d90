//! Paints what is stale, colour by colour rather than row by row.
//!
//! A colour costs up to 19 bytes and a jump about 6, so every cell that needs one pen is painted
//! before the pen changes, and the next pen is one that keeps a colour of the last.

use super::brush::Brush;
use super::cell::{Cell, GlyphId, Ink, WordMap};
use super::grid::{Row, Stale};

/// The start of a run of stale cells that need the same pen.
#[derive(Clone, Copy, Debug)]
struct Stop {
    x: u16,
    y: u16,
    next: Option<u32>,
}

/// The stops that need one pen, as a list in reading order.
#[derive(Clone, Copy, Debug)]
struct Batch {
    first: Option<u32>,
    last: u32,
}

/// The layers of the pen.
const FG: usize = 0;
const BG: usize = 1;

/// Kept between frames only for its memory.
#[derive(Clone, Debug, Default)]
pub struct Tour {
    stops: Vec<Stop>,
    batches: Vec<Batch>,
    by_pen: WordMap<Cell, usize>,
    /// Lists of batches, by the colour that they share: each entry is a batch and the next entry.
    sharing: Vec<(usize, Option<usize>)>,
    /// Where those lists start, for each colour in each layer.
    by_ink: WordMap<Cell, [Option<usize>; 2]>,
}

impl Tour {
    /// Adds the stale cells of row `y`. `flips` is whether one pen can draw a mosaic either way round.
    pub fn survey(&mut self, y: usize, wanted: &Row, stale: &Stale, flips: bool) {
        let mut run = (0, Cell::UNKNOWN);
        for x in stale.columns() {
            let cell = wanted.cells[x];
            if run != (x, cell) || wanted.irregular {
                self.add_stop(cell, Stop { x: x as u16, y: y as u16, next: None }, flips);
            }
            run = (x + 1, cell);
        }
    }

    fn add_stop(&mut self, cell: Cell, stop: Stop, flips: bool) {
        let (fg, bg) = (cell.fg(), cell.bg());
        let pen = match cell.glyph() {
            GlyphId::TAIL => return,
            GlyphId::SOLID => cell,
            glyph if glyph.is_mosaic() => {
                let pen = Cell::new(GlyphId::HALVES, fg, bg);
                if flips { pen.either_way_round() } else { pen }
            }
            // With no colours, text and blanks share a pen, and one pass makes shorter jumps.
            _ if (fg, bg) == (Ink::DEFAULT, Ink::DEFAULT) => Cell::BLANK,
            _ => Cell::new(GlyphId::TAIL, fg, bg),
        };
        let index = self.stops.len() as u32;
        self.stops.push(stop);
        let number = *self.by_pen.entry(pen).or_insert(self.batches.len());
        if let Some(batch) = self.batches.get_mut(number) {
            self.stops[batch.last as usize].next = Some(index);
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
        for &(layer, ink) in needs {
            let heads = self.by_ink.entry(Cell::solid(ink)).or_default();
            let rest = heads[layer].replace(self.sharing.len());
            self.sharing.push((number, rest));
        }
    }

    /// Paints all that has been surveyed.
    pub fn paint(&mut self, brush: &mut Brush) {
        self.follow_pen(brush);
        for batch in 0..self.batches.len() {
            if self.batches[batch].first.is_some() {
                self.visit(batch, brush);
                self.follow_pen(brush);
            }
        }
        self.stops.clear();
        self.batches.clear();
        self.by_pen.clear();
        self.sharing.clear();
        self.by_ink.clear();
    }

    /// Paints batches for as long as there is one that shares a colour with the pen.
    fn follow_pen(&mut self, brush: &mut Brush) {
        loop {
            let pen = brush.wire.pen;
            let solid = self.by_pen.get(&Cell::solid(pen.bg)).copied();
            solid.into_iter().for_each(|solid| self.visit(solid, brush));
            let Some(batch) = self.take(BG, pen.bg).or_else(|| self.take(FG, pen.fg)) else {
                break;
            };
            self.visit(batch, brush);
        }
    }

    /// A batch that is still to be painted and can use `ink` in that layer of the pen.
    fn take(&mut self, layer: usize, ink: Ink) -> Option<usize> {
        let head = &mut self.by_ink.get_mut(&Cell::solid(ink))?[layer];
        loop {
            let (batch, rest) = self.sharing[(*head)?];
            *head = rest;
            if self.batches[batch].first.is_some() {
                return Some(batch);
            }
        }
    }

    fn visit(&mut self, batch: usize, brush: &mut Brush) {
        let mut next = self.batches[batch].first.take();
        while let Some(index) = next {
            let stop = self.stops[index as usize];
            brush.stroke(stop.x.into(), stop.y.into());
            next = stop.next;
        }
    }
}
