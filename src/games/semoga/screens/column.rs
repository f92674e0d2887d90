//! Writes lines down an area, one after another.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::semoga::rules::progress::Hero;
use crate::gfx::Paint;
use crate::ui::{Surface, bold, row, span, wrap};

pub struct TextColumn<'s, 'b> {
    surface: &'s mut Surface<'b>,
    area: Rect,
    used: u16,
}

impl<'s, 'b> TextColumn<'s, 'b> {
    pub fn new(surface: &'s mut Surface<'b>, area: Rect) -> Self {
        Self { surface, area, used: 0 }
    }

    pub fn skip(&mut self, rows: u16) {
        self.used += rows;
    }

    pub fn line<'t>(&mut self, line: impl Into<Line<'t>>) {
        self.surface.text(row(self.area, self.used), line);
        self.used += 1;
    }

    /// A grey label and its value.
    pub fn field(&mut self, label: &str, value: impl ToString) {
        self.line(vec![
            span(format!("{label:<10}"), Paint::Ash),
            span(value.to_string(), Paint::White),
        ]);
    }

    pub fn equipment(&mut self, hero: &Hero) {
        self.line(bold("Equipment", Paint::Tan));
        for (label, worn) in
            [("Weapon", Some(hero.weapon)), ("Armour", hero.armour), ("Charm", hero.charm)]
        {
            self.field(label, worn.map_or("none", |item| &item.entry().name));
        }
    }

    pub fn paragraph(&mut self, text: &str, paint: Paint) {
        wrap(text, self.area.width).into_iter().for_each(|line| self.line(span(line, paint)));
    }
}
