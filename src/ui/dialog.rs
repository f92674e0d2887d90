//! A titled box over the screen.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::{SizeClass, Surface, above_hints, between, bold, centred};
use crate::gfx::{GOLD_BANDS, Paint};

pub struct Dialog<'a> {
    title: &'a str,
    area: Rect,
    accent: Paint,
    margin: Margin,
    /// The rows above [`Dialog::inner`] that show the title in large letters.
    headline: u16,
}

impl<'a> Dialog<'a> {
    /// A box that fills `area`, border included.
    pub fn at(title: &'a str, area: Rect) -> Self {
        Self { title, area, accent: Paint::Steel, margin: Margin::new(2, 1), headline: 0 }
    }

    /// A box in the middle of `screen` whose [`Dialog::inner`] is `width` by `height`, or as much as fits.
    pub fn new(title: &'a str, screen: Rect, width: u16, height: u16) -> Self {
        let (width, height) = (width.saturating_add(4), height.saturating_add(2));
        Self::at(title, centred(above_hints(screen), width, height))
    }

    /// As [`Dialog::new`], but a larger window adds margins, and the title in large letters.
    pub fn roomy(title: &'a str, screen: Rect, width: u16, height: u16) -> Self {
        let size = SizeClass::of(screen);
        let (across, down, headline) = size.pick([(2, 1, 0), (3, 1, 6), (5, 2, 6)]);
        let area = centred(above_hints(screen), width + 2 * across, height + 2 * down + headline);
        Self { margin: Margin::new(across, down), headline, ..Self::at(title, area) }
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
        between(self.area.inner(self.margin), self.headline, 0)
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
        if self.headline > 0 {
            let area = Rect { height: self.headline - 1, ..self.area.inner(self.margin) };
            surface.headline(area, self.title, GOLD_BANDS);
        }
    }
}
