//! Real text over a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::legible::LEGIBLE_CONTRAST;
use crate::gfx::Paint;
use crate::gfx::canvas::Label;

impl Label {
    pub(super) fn render(&self, area: Rect, buf: &mut Buffer) {
        let width = self.text.width().min(area.width.into()) as u16;
        if area.contains(self.centre) {
            let x =
                self.centre.x.saturating_sub(width / 2).clamp(area.left(), area.right() - width);
            buf.set_stringn(
                x,
                self.centre.y,
                &self.text,
                width.into(),
                Style::new().fg(self.paint.into()).bold(),
            );
            for cell_x in x..x + width {
                let cell = &mut buf[(cell_x, self.centre.y)];
                let beneath = Paint::from_color(cell.bg).unwrap_or_default();
                if beneath.luma().abs_diff(self.paint.luma()) < LEGIBLE_CONTRAST {
                    cell.set_bg(Paint::Dusk.into());
                }
            }
        }
    }
}
