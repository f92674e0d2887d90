//! Real text over a picture.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::legible::LEGIBLE_CONTRAST;
use crate::gfx::Paint;
use crate::gfx::canvas::Label;
use crate::term::FrameBuffer;

impl Label {
    pub(super) fn render(&self, area: Rect, frame: &mut FrameBuffer) {
        if !area.contains(self.centre) {
            return;
        }
        let width = self.text.width().min(area.width.into()) as u16;
        let x = self.centre.x.saturating_sub(width / 2).clamp(area.left(), area.right() - width);
        let place = Rect::new(x, self.centre.y, width, 1);
        let text = Span::styled(&self.text, Style::new().fg(self.paint.into()).bold());
        frame.render_line(place, &text.into());
        for cell in frame.rows_mut(place).flatten() {
            if Paint::from_index(cell.bg()).luma().abs_diff(self.paint.luma()) < LEGIBLE_CONTRAST {
                *cell = cell.colored(cell.fg(), Paint::Dusk as u8);
            }
        }
    }
}
