//! A titled box over the screen.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::{Surface, above_hints, bold, centred};
use crate::gfx::Paint;

pub struct Dialog<'a> {
    title: &'a str,
    area: Rect,
    accent: Paint,
}

impl<'a> Dialog<'a> {
    /// A box that fills `area`, border included.
    pub fn at(title: &'a str, area: Rect) -> Self {
        Self { title, area, accent: Paint::Steel }
    }

    /// A box in the middle of `screen` whose [`Dialog::inner`] is `width` by `height`, or as much as fits.
    pub fn new(title: &'a str, screen: Rect, width: u16, height: u16) -> Self {
        let (width, height) = (width.saturating_add(4), height.saturating_add(2));
        Self::at(title, centred(above_hints(screen), width, height))
    }

    /// The colour of the border.
    pub fn accented(self, accent: Paint) -> Self {
        Self { accent, ..self }
    }

    /// The border included.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn inner(&self) -> Rect {
        self.area.inner(Margin::new(2, 1))
    }

    pub fn draw(&self, surface: &mut Surface) {
        let mut frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(Style::new().fg(self.accent.into()));
        if !self.title.is_empty() {
            frame = frame.title(vec!["─".into(), bold(format!(" {} ", self.title), Paint::White)]);
        }
        surface.fill(self.area, Paint::Night);
        surface.widget(self.area, frame);
    }
}
