//! Paints what is stale, colour by colour rather than row by row.
//!
//! A colour costs up to 19 bytes and a jump about 6, so every cell that needs one pen is painted
//! before the pen changes, and the next pen is one that keeps a colour of the last.

use fnv::FnvHashMap;

use super::brush::Brush;
use super::cell::{Cell, GlyphId, Ink};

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

/// What a batch needs of the pen, or can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Need {
    Fg(Ink),
    Bg(Ink),
}

/// Kept between frames only for its memory.
#[derive(Clone, Debug, Default)]
pub struct Tour {
    stops: Vec<Stop>,
    batches: Vec<Batch>,
    by_pen: FnvHashMap<u64, usize>,
    /// Lists of batches, by the colour that they share: each entry is a batch and the next entry.
    sharing: Vec<(usize, Option<usize>)>,
    by_need: FnvHashMap<Need, Option<usize>>,
}

impl Tour {
    pub fn paint(&mut self, brush: &mut Brush, rows: &[usize]) {
        self.stops.clear();
        self.batches.clear();
        self.by_pen.clear();
        self.sharing.clear();
        self.by_need.clear();
        rows.iter().for_each(|&y| self.survey(brush, y));

        for start in 0..self.batches.len() {
            let mut next = self.batches[start].first.map(|_| start);
            while let Some(batch) = next {
                self.visit(batch, brush);
                let pen = brush.wire.pen;
                let solid = self.by_pen.get(&Cell::solid(pen.bg).scrambled()).copied();
                solid.into_iter().for_each(|solid| self.visit(solid, brush));
                next = self.take(Need::Bg(pen.bg)).or_else(|| self.take(Need::Fg(pen.fg)));
            }
        }
    }

    fn survey(&mut self, brush: &Brush, y: usize) {
        let mut previous = Cell::UNKNOWN;
        let pairs = brush.wanted.rows[y].cells.iter().zip(&brush.shown.rows[y].cells);
        for (x, (&cell, &shown)) in pairs.enumerate() {
            if cell == shown {
                previous = Cell::UNKNOWN;
            } else if cell != std::mem::replace(&mut previous, cell)
                || brush.wanted.rows[y].irregular
            {
                self.add_stop(
                    cell,
                    Stop { x: x as u16, y: y as u16, next: None },
                    brush.has_upper_block(),
                );
            }
        }
    }

    fn add_stop(&mut self, cell: Cell, stop: Stop, flips: bool) {
        let (fg, bg) = (cell.fg(), cell.bg());
        let (pen, needs): (_, &[Need]) = match cell.glyph() {
            GlyphId::TAIL => return,
            GlyphId::SOLID => (cell, &[Need::Fg(bg)]),
            GlyphId::HALVES if !flips => (cell, &[Need::Fg(bg), Need::Bg(fg)]),
            GlyphId::HALVES => {
                (cell.either_way_up(), &[Need::Fg(fg), Need::Bg(bg), Need::Fg(bg), Need::Bg(fg)])
            }
            _ => (Cell::new(GlyphId::TAIL, fg, bg), &[Need::Fg(fg), Need::Bg(bg)]),
        };
        let index = self.stops.len() as u32;
        self.stops.push(stop);
        let number = *self.by_pen.entry(pen.scrambled()).or_insert(self.batches.len());
        if let Some(batch) = self.batches.get_mut(number) {
            self.stops[batch.last as usize].next = Some(index);
            batch.last = index;
            return;
        }
        self.batches.push(Batch { first: Some(index), last: index });
        for &need in needs {
            let rest = self.by_need.entry(need).or_default().replace(self.sharing.len());
            self.sharing.push((number, rest));
        }
    }

    /// A batch that is still to be painted and has this need.
    fn take(&mut self, need: Need) -> Option<usize> {
        let head = self.by_need.get_mut(&need)?;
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
