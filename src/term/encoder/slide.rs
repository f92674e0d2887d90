//! Finds the parts of a row that have only moved sideways: a scrolling layer, or one sprite.

use std::ops::Range;

use super::cell::Cell;
use super::grid::{Shift, Stale};

/// The longest shift looked for. Skipped frames make them long.
const REACH: usize = 32;
/// Less than this is cheaper to paint than to move.
const FEWEST_STALE: usize = 4;
const FEWEST_VOTES: u16 = 2;

const CHAIN_BITS: u32 = 7;
const END: u16 = u16::MAX;

/// Rough costs in bytes: a stale cell at an edge, one inside a run, and one end of a shift.
const EDGE_COST: i32 = 10;
const FLAT_COST: i32 = 2;
const END_COST: i32 = 7;

/// Kept between rows only for its memory.
#[derive(Clone, Debug, Default)]
pub struct Slides {
    /// The changes of colour that are on screen but not wanted there, and the other way round.
    vanished: Vec<(usize, u64)>,
    appeared: Vec<(usize, u64)>,
    /// For each vanished edge, the one before it in its chain.
    earlier: Vec<u16>,
}

impl Slides {
    /// The shift that saves most, if any saves anything.
    pub fn find(&mut self, shown: &[Cell], wanted: &[Cell], stale: &Stale) -> Option<Shift> {
        if stale.columns().len() < FEWEST_STALE {
            return None;
        }
        self.list_edges(shown, wanted, stale);
        let by = self.likeliest_distance()?;
        best_span(shown, wanted, stale.columns().next()?..stale.columns().next_back()? + 1, by)
    }

    /// Edge `x` lies between cells `x - 1` and `x`.
    fn list_edges(&mut self, shown: &[Cell], wanted: &[Cell], stale: &Stale) {
        self.vanished.clear();
        self.appeared.clear();
        let mut unlisted = 1;
        for column in stale.columns() {
            for x in column.max(unlisted)..wanted.len().min(column + 2) {
                for (row, edges) in [(shown, &mut self.vanished), (wanted, &mut self.appeared)] {
                    if row[x - 1] != row[x] {
                        edges.push((x, row[x - 1].scrambled().rotate_left(1) ^ row[x].scrambled()));
                    }
                }
            }
            unlisted = column + 2;
        }
    }

    /// Each edge that appeared votes for the distance to each like edge that vanished.
    fn likeliest_distance(&mut self) -> Option<isize> {
        // Vanished edges are chained by hash, so that an edge meets few but its likes.
        let mut heads = [END; 1 << CHAIN_BITS];
        let chain = |edge: u64| (edge >> (64 - CHAIN_BITS)) as usize;
        self.earlier.clear();
        let mut votes = [0u16; 2 * REACH + 1];
        let mut best = (FEWEST_VOTES - 1, REACH);
        for &(x, edge) in &self.appeared {
            while let Some(&(from, other)) = self.vanished.get(self.earlier.len())
                && from <= x + REACH
            {
                let index = self.earlier.len() as u16;
                self.earlier.push(std::mem::replace(&mut heads[chain(other)], index));
            }
            let mut index = usize::from(heads[chain(edge)]);
            while let Some(&(from, other)) = self.vanished.get(index)
                && from + REACH >= x
            {
                let slot = from + REACH - x;
                votes[slot] += u16::from(other == edge);
                // A pattern that repeats matches at many distances; the shortest uncovers least.
                let nearer = slot.abs_diff(REACH) < best.1.abs_diff(REACH);
                if votes[slot] > best.0 || (votes[slot] == best.0 && nearer) {
                    best = (votes[slot], slot);
                }
                index = self.earlier[index].into();
            }
        }
        (best.1 != REACH).then_some(best.1 as isize - REACH as isize)
    }
}

/// The stretch of the row that gains most from a shift `by`: a maximum subarray.
fn best_span(shown: &[Cell], wanted: &[Cell], changed: Range<usize>, by: isize) -> Option<Shift> {
    let fillable = Shift::fillable(wanted.len(), by);
    let right_after = |x: usize| wanted[x] == shown[x.wrapping_add_signed(by)];
    let uncovering = EDGE_COST + FLAT_COST * by.abs() as i32;
    let (mut start, mut gain) = (0, 0);
    let mut best = (2 * END_COST + uncovering, 0..0);
    for x in fillable.start.max(changed.start)..fillable.end.min(changed.end) {
        let cell = wanted[x];
        if (cell == shown[x]) == right_after(x) {
            continue;
        }
        let flat = wanted.get(x + 1) == Some(&cell) && wanted.get(x.wrapping_sub(1)) == Some(&cell);
        let cost = if flat { FLAT_COST } else { EDGE_COST };
        if gain <= 0 {
            (start, gain) = (x, 0);
        }
        gain += if right_after(x) { cost } else { -cost };
        if gain > best.0 {
            best = (gain, start..x + 1);
        }
    }
    // One that runs to the right edge needs no second end.
    let mut filled = best.1;
    if gain + END_COST > best.0 && (changed.end..fillable.end).all(right_after) {
        filled = start..fillable.end;
    }
    if filled.is_empty() {
        return None;
    }
    // One that starts at the left edge is reached cheaply, by a line feed.
    if (fillable.start..filled.start).rev().all(|x| right_after(x) || wanted[x] != shown[x]) {
        filled.start = fillable.start;
    }
    Some(Shift::filling(filled, by))
}
