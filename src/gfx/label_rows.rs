//! Finds room for lines of text over a picture, so that none runs into another.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::input::CellPos;

pub struct LabelRows {
    top: f32,
    /// Each label's centre, and how far it reaches to each side.
    taken: Vec<(CellPos, f32)>,
}

impl LabelRows {
    pub fn within(area: Rect) -> Self {
        Self { top: area.y.into(), taken: Vec::new() }
    }

    /// `at` if it is free; else the nearest free row above it, or failing that below.
    pub fn place(&mut self, at: CellPos, text: &str) -> CellPos {
        let (CellPos { col, row }, reach) = (at.whole(), text.width() as f32 / 2.0 + 1.0);
        let is_free = |row: &f32| {
            let is_clear =
                |(it, far): &(CellPos, f32)| it.row != *row || (it.col - col).abs() >= reach + far;
            self.taken.iter().all(is_clear)
        };
        let steps = || (1..=self.taken.len()).map(|step| step as f32);
        let above = steps().map(|step| row - step).filter(|&row| row >= self.top);
        let mut rows = [row].into_iter().chain(above).chain(steps().map(|step| row + step));
        let cell = CellPos::new(col, rows.find(is_free).unwrap_or(row));
        self.taken.push((cell, reach));
        cell
    }
}
