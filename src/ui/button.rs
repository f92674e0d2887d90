//! A label to click, with the key that does the same.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Surface, bold, row, span};
use crate::gfx::Paint;
use crate::input::InputEvent;

#[derive(Clone, Debug)]
pub struct PushButton {
    key: String,
    label: String,
    area: Rect,
    enabled: bool,
    focused: bool,
}

impl PushButton {
    /// As wide as its words; place it with [`PushButton::at`] or [`PushButton::filling`]. `key` may be empty.
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Self {
        let (mut key, label) = (key.into(), label.into());
        if !key.is_empty() && !label.is_empty() {
            key.push(' ');
        }
        let area = Rect::new(0, 0, (key.width() + label.width() + 2) as u16, 1);
        Self { key, label, area, enabled: true, focused: false }
    }

    /// ◀ and ▶, at the ends of the first row of `area`.
    pub fn arrows(area: Rect) -> [Self; 2] {
        [Self::new("◀", "").at(area.x, area.y), Self::new("▶", "").before(area.right(), area.y)]
    }

    pub fn at(self, x: u16, y: u16) -> Self {
        Self { area: Rect::new(x, y, self.area.width, 1), ..self }
    }

    /// Placed so that it ends just before column `right`.
    pub fn before(self, right: u16, y: u16) -> Self {
        let x = right.saturating_sub(self.area.width);
        self.at(x, y)
    }

    pub fn filling(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn focused(self, focused: bool) -> Self {
        Self { focused, ..self }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn is_clicked(&self, event: &InputEvent) -> bool {
        self.enabled && event.clicks(self.area)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (face, key, label) = match (self.enabled, self.focused) {
            (false, _) => (Paint::Night, Paint::Steel, Paint::Steel),
            (true, false) => (Paint::Slate, Paint::Gold, Paint::White),
            (true, true) => (Paint::Gold, Paint::Ink, Paint::Ink),
        };
        surface.fill(self.area, face);
        surface.centred_text(
            row(self.area, self.area.height / 2),
            vec![bold(&self.key, key), span(&self.label, label)],
        );
    }
}
