//! A screenful of packed cells.

use std::ops::Range;

use super::cell::PackedCell;

#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub width: usize,
    pub rows: Vec<GridRow>,
}

#[derive(Clone, Debug)]
pub struct GridRow {
    pub cells: Vec<PackedCell>,
    /// Holds wide glyphs or clusters, which a sideways shift might cut in two.
    pub irregular: bool,
}

impl Grid {
    pub fn blank(width: usize, height: usize) -> Self {
        let row = GridRow { cells: vec![PackedCell::BLANK; width], irregular: false };
        Self { width, rows: vec![row; height] }
    }
}

/// The columns of one row in which the screen differs from what is wanted.
#[derive(Clone, Debug, Default)]
pub struct StaleColumns {
    columns: Vec<u16>,
    count: usize,
}

impl StaleColumns {
    /// Has no branch to mispredict; all later work on the row is in proportion to what it finds.
    pub fn find(&mut self, shown: &[PackedCell], wanted: &[PackedCell]) {
        self.columns.resize(wanted.len(), 0);
        let (columns, mut count) = (&mut self.columns[..], 0);
        for (x, (shown, wanted)) in shown.iter().zip(wanted).enumerate() {
            columns[count] = x as u16;
            count += usize::from(shown != wanted);
        }
        self.count = count;
    }

    pub fn columns(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.columns[..self.count].iter().map(|&x| x.into())
    }
}

/// A move of part of a row, or of the screen, within its own bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    pub span: Range<usize>,
    /// Place `i` gets what was at `i + by`, so a positive shift goes left or up.
    pub by: isize,
}

impl Shift {
    /// The shift that brings new content to `filled`, which must come from within bounds.
    pub fn filling(filled: Range<usize>, by: isize) -> Self {
        let span = match by {
            0.. => filled.start..filled.end + by.unsigned_abs(),
            _ => filled.start - by.unsigned_abs()..filled.end,
        };
        Self { span, by }
    }

    /// The places in a line of `length` that a shift `by` can fill.
    pub fn fillable(length: usize, by: isize) -> Range<usize> {
        (-by).max(0).unsigned_abs()..length.saturating_sub(by.max(0).unsigned_abs())
    }

    pub fn distance(&self) -> usize {
        self.by.unsigned_abs()
    }

    /// Moves the items, and gives back the uncovered places, whose content is now meaningless.
    pub fn apply<'a, T>(&self, line: &'a mut [T]) -> &'a mut [T] {
        let (part, distance) = (&mut line[self.span.clone()], self.distance());
        if self.by > 0 {
            part.rotate_left(distance);
            &mut part[self.span.len() - distance..]
        } else {
            part.rotate_right(distance);
            &mut part[..distance]
        }
    }
}
