//! Finds the parts of a row that have only moved sideways: a scrolling layer, or one sprite.

use super::cell::Cell;
use super::grid::Shift;

/// The longest shift looked for. Skipped frames make them long.
const REACH: usize = 32;
/// Fewer edges than this are cheaper to paint than to move.
const FEWEST_VOTES: u16 = 2;

/// Rough costs in bytes: a stale cell at a change of colour, one inside a run, and one end of a shift.
const EDGE_COST: i32 = 10;
const FLAT_COST: i32 = 2;
const END_COST: i32 = 7;

/// Kept between rows only for its memory.
#[derive(Clone, Debug, Default)]
pub struct Slides {
    /// The changes of colour that are on screen but not wanted there, and the other way round.
    vanished: Vec<(usize, u64)>,
    appeared: Vec<(usize, u64)>,
}

impl Slides {
    /// The shift that saves most, if any saves anything.
    pub fn find(&mut self, shown: &[Cell], wanted: &[Cell]) -> Option<Shift> {
        let by = self.likeliest_distance(shown, wanted)?;
        best_span(shown, wanted, by)
    }

    /// Each edge that appeared votes for the distance to each like edge that vanished.
    fn likeliest_distance(&mut self, shown: &[Cell], wanted: &[Cell]) -> Option<isize> {
        self.vanished.clear();
        self.appeared.clear();
        let name = |pair: &[Cell]| pair[0].scrambled().rotate_left(1) ^ pair[1].scrambled();
        for (x, (old, new)) in shown.windows(2).zip(wanted.windows(2)).enumerate() {
            if old[0] != new[0] || old[1] != new[1] {
                if old[0] != old[1] {
                    self.vanished.push((x, name(old)));
                }
                if new[0] != new[1] {
                    self.appeared.push((x, name(new)));
                }
            }
        }

        let mut votes = [0u16; 2 * REACH + 1];
        let mut best = (FEWEST_VOTES - 1, REACH);
        let mut near = &self.vanished[..];
        for &(x, edge) in &self.appeared {
            near = &near[near.iter().take_while(|&&(from, _)| from + REACH < x).count()..];
            for &(from, other) in near.iter().take_while(|&&(from, _)| from <= x + REACH) {
                if other == edge {
                    let slot = from + REACH - x;
                    votes[slot] += 1;
                    // A pattern that repeats matches at many distances; the shortest uncovers least.
                    let nearer = slot.abs_diff(REACH) < best.1.abs_diff(REACH);
                    if votes[slot] > best.0 || (votes[slot] == best.0 && nearer) {
                        best = (votes[slot], slot);
                    }
                }
            }
        }
        (best.1 != REACH).then_some(best.1 as isize - REACH as isize)
    }
}

/// The stretch of the row that gains most from a shift `by`: a maximum subarray.
fn best_span(shown: &[Cell], wanted: &[Cell], by: isize) -> Option<Shift> {
    let fillable = Shift::fillable(wanted.len(), by);
    let uncovering = EDGE_COST + FLAT_COST * by.abs() as i32;
    // A shift that starts at the left edge is reached cheaply, by a line feed.
    let (mut start, mut gain) = (fillable.start, END_COST / 2);
    let mut best = (2 * END_COST + uncovering, 0..0);
    for x in fillable.clone() {
        let cell = wanted[x];
        let (right_now, right_after) = (cell == shown[x], cell == shown[x.wrapping_add_signed(by)]);
        if right_now == right_after {
            continue;
        }
        let flat = wanted.get(x + 1) == Some(&cell) && wanted.get(x.wrapping_sub(1)) == Some(&cell);
        let cost = if flat { FLAT_COST } else { EDGE_COST };
        if gain <= 0 {
            (start, gain) = (x, 0);
        }
        gain += if right_after { cost } else { -cost };
        if gain > best.0 {
            best = (gain, start..x + 1);
        }
    }
    // One that runs to the right edge needs no second end.
    if gain > 0 && gain + END_COST > best.0 {
        best.1 = start..fillable.end;
    }
    (!best.1.is_empty()).then(|| Shift::filling(best.1, by))
}
