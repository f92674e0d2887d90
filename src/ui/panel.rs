//! What fills the panels of a large window: headlines, paragraphs and lists of keys.

use glam::IVec2;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Surface, between, bold, row, span, wrap};
use crate::gfx::{Font, GlyphSet, Layer, Lettering, Paint, Viewport};

impl Surface<'_> {
    /// `text` in the middle of a dialog's `area`: in large letters if it has three or four rows
    /// for them, and else as one line. Whatever the player must read needs real text too.
    pub fn headline(&mut self, area: Rect, text: &str, bands: &[Paint]) {
        self.headline_on(Viewport::new(area), text, bands, Paint::Night);
    }

    /// The same in the pixels of `viewport`, on any `background`.
    pub fn headline_on(
        &mut self,
        viewport: Viewport,
        text: &str,
        bands: &[Paint],
        background: Paint,
    ) {
        let area = viewport.area();
        let mut styles =
            [Font::Bold, Font::Small].map(|font| Lettering::new(font, bands)).into_iter();
        match styles.find(|style| style.measure(text).cmple(viewport.size()).all()) {
            Some(style) if self.look().glyphs != GlyphSet::Ascii => {
                self.picture(viewport, |canvas| {
                    canvas.clear(background);
                    canvas.set_layer(Layer::Actor);
                    let scale = (canvas.size() / style.measure(text).max(IVec2::ONE)).min_element();
                    canvas.lettering(text, canvas.size() / 2, style.scaled(scale));
                });
            }
            _ => {
                let paint = bands.get(bands.len() / 2).copied().unwrap_or(Paint::White);
                self.centred_text(row(area, area.height / 2), bold(text, paint));
            }
        }
    }

    /// Wrapped text at the top of `area`. Returns what is left below it and a blank row.
    pub fn paragraph(&mut self, area: Rect, text: &str, paint: Paint) -> Rect {
        let lines = wrap(text, area.width);
        let rest = between(area, lines.len() as u16 + 1, 0);
        self.lines(area, lines.into_iter().map(|line| span(line, paint).into()));
        rest
    }

    /// Keys in gold with what they do, in so many columns, and spaced if they fit that way.
    pub fn key_list(&mut self, area: Rect, columns: usize, keys: &[(String, &str)]) {
        let rows = keys.len().div_ceil(columns).max(1);
        let pitch = if 2 * rows <= usize::from(area.height) + 1 { 2 } else { 1 };
        let areas = Layout::horizontal(vec![Constraint::Fill(1); columns]).split(area);
        for (keys, area) in keys.chunks(rows).zip(areas.iter()) {
            let width = keys.iter().map(|(key, _)| key.width()).max().unwrap_or(0);
            for ((key, action), row) in keys.iter().zip(area.rows().step_by(pitch)) {
                let key = bold(format!("{}{key}  ", " ".repeat(width - key.width())), Paint::Gold);
                self.text(row, Line::from(vec![key, span(*action, Paint::Mist)]));
            }
        }
    }
}
