//! Finds the parts of a row that have only moved sideways: a scrolling layer, or one sprite.

use std::ops::Range;

use super::cell::PackedCell;
use super::grid::{Shift, StaleColumns};

/// The longest shift looked for. Skipped frames make them long.
const REACH: usize = 32;
/// Less than this is cheaper to paint than to move.
const FEWEST_STALE: usize = 4;
const FEWEST_VOTES: u8 = 3;

/// Rough costs in bytes: a stale cell at an edge, one inside a run, and one end of a shift.
const EDGE_COST: i32 = 10;
const FLAT_COST: i32 = 2;
const END_COST: i32 = 7;

/// Kept between rows only for its memory.
///
/// Edge `x` is the change of colour between cells `x - 1` and `x`. Only those beside a stale cell
/// are looked at.
#[derive(Clone, Debug, Default)]
pub struct Slides {
    /// The edges on screen, by column, after a margin of [`REACH`].
    vanished: Vec<u8>,
    /// The edges that are wanted, each with its column.
    appeared: Vec<(u16, u8)>,
}

impl Slides {
    /// The shift that saves most, if any saves anything.
    pub fn find(
        &mut self,
        shown: &[PackedCell],
        wanted: &[PackedCell],
        stale: &StaleColumns,
    ) -> Option<Shift> {
        if stale.columns().len() < FEWEST_STALE {
            return None;
        }
        self.list_edges(shown, wanted, stale);
        let by = self.likeliest_distance()?;
        best_span(shown, wanted, stale.columns().next()?..stale.columns().next_back()? + 1, by)
    }

    /// Branches on nothing that the picture decides: each entry is written, and then kept or not.
    fn list_edges(&mut self, shown: &[PackedCell], wanted: &[PackedCell], stale: &StaleColumns) {
        self.vanished.clear();
        self.vanished.resize(shown.len() + 2 * REACH + 1, 0);
        self.appeared.resize(2 * stale.columns().len() + 1, (0, 0));
        let (vanished, appeared) = (&mut self.vanished[REACH..], &mut self.appeared[..]);
        let (shown, mut count, mut listed) = (&shown[..wanted.len()], 0, 0);
        for x in stale.columns() {
            let (left, right) = (x.saturating_sub(1), (x + 1).min(wanted.len() - 1));
            vanished[x] = shown[left].edge(shown[x]);
            vanished[x + 1] = shown[x].edge(shown[right]);
            let [before, after] = [wanted[left].edge(wanted[x]), wanted[x].edge(wanted[right])];
            appeared[count] = (x as u16, before);
            count += usize::from((before != 0) & (x != listed));
            appeared[count] = (x as u16 + 1, after);
            count += usize::from(after != 0);
            listed = x + 1;
        }
        self.appeared.truncate(count);
    }

    /// Each edge that appeared votes for the distance to each like edge that vanished.
    fn likeliest_distance(&self) -> Option<isize> {
        let mut votes = [0u8; 2 * REACH];
        for &(x, edge) in &self.appeared {
            let nearby = self.vanished[x.into()..].first_chunk::<{ 2 * REACH }>()?;
            for (count, &other) in votes.iter_mut().zip(nearby) {
                *count = count.saturating_add((other == edge).into());
            }
        }
        votes[REACH] = 0;
        let most = votes.into_iter().fold(0, u8::max);
        if most < FEWEST_VOTES {
            return None;
        }
        // A pattern that repeats matches at many distances; the shortest uncovers least.
        let mut distances = (1..=REACH as isize).flat_map(|by| [-by, by]);
        distances.find(|&by| votes.get(REACH.wrapping_add_signed(by)) == Some(&most))
    }
}

/// The stretch of the row that gains most from a shift `by`: a maximum subarray.
fn best_span(
    shown: &[PackedCell],
    wanted: &[PackedCell],
    changed: Range<usize>,
    by: isize,
) -> Option<Shift> {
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
