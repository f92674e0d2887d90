//! Single lines of text that are set over a picture or across a panel.

use glam::Vec2;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Surface;
use crate::gfx::Paint;
use crate::input::CellPos;

impl Surface<'_> {
    /// Text at each end of one row, as a label and its value are.
    pub fn ends<'t>(&mut self, row: Rect, left: impl Into<Line<'t>>, right: impl Into<Line<'t>>) {
        self.text(row, left);
        self.text(row, right.into().right_aligned());
    }

    /// A line on a strip of `paint`, centred as near to the cell `at` as `area` allows.
    pub fn plate(&mut self, area: Rect, at: Vec2, line: Line, paint: Paint) {
        let width = (line.width() as u16).min(area.width);
        let x = (at.x - (f32::from(width) - 1.0) / 2.0) as u16;
        let strip = Rect { x, y: at.y.round() as u16, width, height: 1 }.clamp(area);
        self.fill(strip, paint);
        self.text(strip, line);
    }

    /// A plate of ink with a margin, for something at `at`. It shows only if that is in `area`.
    pub fn pin(&mut self, area: Rect, at: CellPos, mut line: Line) {
        if let Some(cell) = at.cell().filter(|&cell| area.contains(cell)) {
            line.spans.insert(0, " ".into());
            line.spans.push(" ".into());
            self.plate(area, Vec2::new(cell.x.into(), cell.y.into()), line, Paint::Ink);
        }
    }
}
