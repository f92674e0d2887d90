//! Rows under headings, which scroll.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{self, Row};

use super::{Nav, Surface, bottom_row, row, span};
use crate::gfx::Paint;
use crate::input::InputEvent;

const TALL: u16 = 20;

/// The first row shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll(usize);

pub struct Column {
    heading: &'static str,
    width: Constraint,
    numeric: bool,
}

impl Column {
    /// Shares what the others leave.
    pub const fn text(heading: &'static str) -> Self {
        Self { heading, width: Constraint::Fill(1), numeric: false }
    }

    /// Aligned to the right.
    pub const fn number(heading: &'static str, width: u16) -> Self {
        Self { heading, width: Constraint::Length(width), numeric: true }
    }

    fn align<'a>(&self, line: Line<'a>) -> Line<'a> {
        if self.numeric { line.right_aligned() } else { line }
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
        // Rows are spaced out whenever they all fit that way, in a table tall enough to look bare.
        let is_spaced = self.area.height >= TALL && 2 * self.rows.len() < self.area.height.into();
        let gap = u16::from(is_spaced);
        let rows = self.rows[first..].iter().map(|cells| {
            Row::new(
                self.columns.iter().zip(cells).map(|(column, cell)| column.align(cell.clone())),
            )
            .top_margin(gap)
        });
        let table = widgets::Table::new(rows, self.columns.iter().map(|column| column.width));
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

    fn last_first(&self) -> usize {
        self.rows.len().saturating_sub(self.area.height.saturating_sub(1).into())
    }
}
