//! Finds bands of rows that have moved up or down, even if they moved sideways too.

use super::cell::PackedCell;
use super::grid::{Grid, Shift};

/// The longest scroll looked for, in rows.
const REACH: isize = 12;
/// A scroll must seem to save this many bytes, since the estimate is rough.
const SCROLL_COST: i32 = 80;
const BUCKET_BITS: u32 = 5;

/// Roughly what a row costs to paint, split by kind of cell. A sideways shift hardly changes it.
#[derive(Clone, Copy, Debug, Default)]
struct RowCost([u16; 1 << BUCKET_BITS]);

impl RowCost {
    fn of(cells: &[PackedCell]) -> Self {
        let mut cost = Self::default();
        let mut last = PackedCell::UNKNOWN;
        // Every other cell is enough for an estimate.
        for &cell in cells.iter().step_by(2) {
            let starts_run = std::mem::replace(&mut last, cell) != cell;
            let bucket = &mut cost.0[(cell.scrambled() >> (64 - BUCKET_BITS)) as usize];
            *bucket = bucket.wrapping_add(if starts_run { 10 } else { 2 });
        }
        cost
    }

    /// The cost of what this row has and `shown` lacks.
    fn cost_over(&self, shown: &Self) -> i32 {
        let lacking = self.0.iter().zip(shown.0).map(|(new, old)| new.saturating_sub(old));
        lacking.fold(0, u16::wrapping_add).into()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Scrolls {
    shown: Vec<RowCost>,
    wanted: Vec<RowCost>,
    /// What each row would cost where it is.
    costs: Vec<i32>,
}

impl Scrolls {
    /// Starts over from a blank screen.
    pub fn reset(&mut self, blank: &Grid) {
        self.wanted = blank.rows.iter().map(|row| RowCost::of(&row.cells)).collect();
    }

    /// Takes in the next frame, of which the `changed` rows differ from the last.
    pub fn advance(&mut self, wanted: &Grid, changed: &[usize]) {
        self.shown.clone_from(&self.wanted);
        for &y in changed {
            self.wanted[y] = RowCost::of(&wanted.rows[y].cells);
        }
    }

    /// The scroll that saves most, if any saves enough. It is then taken as done.
    pub fn take(&mut self) -> Option<Shift> {
        self.costs.clear();
        self.costs.extend(self.wanted.iter().zip(&self.shown).map(|(new, old)| new.cost_over(old)));
        if self.costs.iter().sum::<i32>() <= SCROLL_COST {
            return None;
        }
        let distances = (1..=REACH).flat_map(|by| [by, -by]).rev();
        let (_, shift) = distances.filter_map(|by| self.best_band(by)).max_by_key(|best| best.0)?;
        shift.apply(&mut self.shown).fill(RowCost::default());
        Some(shift)
    }

    /// The band that gains most from a scroll `by`, and its gain: a maximum subarray.
    fn best_band(&self, by: isize) -> Option<(i32, Shift)> {
        let fillable = Shift::fillable(self.wanted.len(), by);
        let (mut start, mut gain) = (fillable.start, 0);
        let mut best = (0, 0..0);
        for y in fillable {
            if gain <= 0 {
                if self.costs[y] == 0 {
                    continue;
                }
                (start, gain) = (y, 0);
            }
            gain +=
                self.costs[y] - self.wanted[y].cost_over(&self.shown[y.wrapping_add_signed(by)]);
            if gain > best.0 {
                best = (gain, start..y + 1);
            }
        }
        let (gain, filled) = best;
        if gain <= SCROLL_COST {
            return None;
        }
        let shift = Shift::filling(filled.clone(), by);
        let uncovered = shift.span.clone().filter(|y| !filled.contains(y));
        let repainting = |y: usize| self.wanted[y].cost_over(&RowCost::default()) - self.costs[y];
        let gain = gain - uncovered.map(repainting).sum::<i32>();
        (gain > SCROLL_COST).then_some((gain, shift))
    }
}
