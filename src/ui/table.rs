//! Rows under headings, which scroll.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{self, Row};

use super::{Nav, Surface, bottom_row, row, span};
use crate::gfx::Paint;
use crate::input::InputEvent;

const TALL: u16 = 20;
/// The least and the most that a column of text counts for.
const SHARES: (usize, usize) = (12, 40);

/// The first row shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll(usize);

pub struct Column {
    heading: &'static str,
    /// Of a number.
    width: Option<u16>,
}

impl Column {
    /// Shares what the numbers leave, by the length of its longest line.
    pub const fn text(heading: &'static str) -> Self {
        Self { heading, width: None }
    }

    /// Aligned to the right.
    pub const fn number(heading: &'static str, width: u16) -> Self {
        Self { heading, width: Some(width) }
    }

    fn align<'a>(&self, line: Line<'a>) -> Line<'a> {
        if self.width.is_some() { line.right_aligned() } else { line }
    }
}

pub struct Table<'a> {
    area: Rect,
    columns: &'a [Column],
    rows: Vec<Vec<Line<'a>>>,
}

impl<'a> Table<'a> {
    pub fn new(
        area: Rect,
        columns: &'a [Column],
        rows: impl IntoIterator<Item = Vec<Line<'a>>>,
    ) -> Self {
        Self { area, columns, rows: rows.into_iter().collect() }
    }

    /// The least height at which so many rows are spaced out.
    pub fn spaced_height(rows: u16) -> u16 {
        TALL.max(2 * rows + 1)
    }

    /// Whether the event scrolled it.
    pub fn respond(&self, scroll: &mut Scroll, event: &InputEvent) -> bool {
        let before = scroll.0.min(self.last_first());
        scroll.0 = match Nav::of(event) {
            Some(Nav::Up) => before.saturating_sub(1),
            Some(Nav::Down) => (before + 1).min(self.last_first()),
            _ => before,
        };
        scroll.0 != before
    }

    pub fn draw(&self, surface: &mut Surface, scroll: Scroll) {
        let first = scroll.0.min(self.last_first());
        let headings =
            self.columns.iter().map(|column| column.align(span(column.heading, Paint::Ash).into()));
        let gap = self.gap();
        let rows = self.rows[first..].iter().map(|cells| {
            Row::new(
                self.columns.iter().zip(cells).map(|(column, cell)| column.align(cell.clone())),
            )
            .top_margin(gap)
        });
        let table = widgets::Table::new(rows, self.widths());
        let body = Rect { width: self.area.width.saturating_sub(2), ..self.area };
        surface.widget(body, table.header(Row::new(headings)).column_spacing(2));
        let edge = Rect { x: self.area.right().saturating_sub(1), width: 1, ..self.area };
        if first > 0 {
            surface.text(row(edge, 1), span("↑", Paint::Gold));
        }
        if first < self.last_first() {
            surface.text(bottom_row(edge), span("↓", Paint::Gold));
        }
    }

    /// With the row `chosen` picked out, and scrolled into the middle.
    pub fn draw_choosing(&self, surface: &mut Surface, chosen: usize) {
        if let Some((_, area)) = self.shown_rows(chosen).find(|&(index, _)| index == chosen) {
            surface.fill(area, Paint::Purple);
            surface.text(area, span("▶", Paint::Gold));
        }
        self.draw(surface, self.round(chosen));
    }

    /// The row that an event clicks, in a table drawn by [`Table::draw_choosing`].
    pub fn clicked(&self, chosen: usize, event: &InputEvent) -> Option<usize> {
        self.shown_rows(chosen).find(|&(_, area)| event.clicks(area)).map(|(index, _)| index)
    }

    fn widths(&self) -> impl Iterator<Item = Constraint> {
        self.columns.iter().enumerate().map(|(index, column)| {
            let lengths = self.rows.iter().filter_map(|cells| cells.get(index)).map(Line::width);
            let share = lengths.max().unwrap_or(0).clamp(SHARES.0, SHARES.1);
            column.width.map_or(Constraint::Fill(share as u16), Constraint::Length)
        })
    }

    fn round(&self, chosen: usize) -> Scroll {
        Scroll(
            chosen
                .saturating_sub(usize::from(self.area.height / 2).saturating_sub(1))
                .min(self.last_first()),
        )
    }

    fn shown_rows(&self, chosen: usize) -> impl Iterator<Item = (usize, Rect)> {
        let pitch = usize::from(self.gap() + 1);
        (self.round(chosen).0..self.rows.len()).zip(self.area.rows().skip(pitch).step_by(pitch))
    }

    /// Rows are spaced out whenever they all fit that way, in a table tall enough to look bare.
    fn gap(&self) -> u16 {
        u16::from(self.area.height >= TALL && 2 * self.rows.len() < self.area.height.into())
    }

    fn last_first(&self) -> usize {
        self.rows.len().saturating_sub(self.area.height.saturating_sub(1).into())
    }
}
