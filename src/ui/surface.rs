//! What screens draw on: a part of the frame, with the player's look.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::hints;
use crate::gfx::{Canvas, Look, Paint, Viewport};

/// Everything drawn is clipped to the frame.
pub struct Surface<'a> {
    buf: &'a mut Buffer,
    area: Rect,
    look: Look,
}

impl<'a> Surface<'a> {
    pub fn new(buf: &'a mut Buffer, look: Look) -> Self {
        Self { area: buf.area, buf, look }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn look(&self) -> Look {
        self.look
    }

    /// The same frame, for a screen that is to keep to `area`.
    pub fn within(&mut self, area: Rect) -> Surface<'_> {
        Surface { buf: self.buf, area: area.intersection(self.area), look: self.look }
    }

    /// Has `artist` draw on a fresh canvas, and shows it.
    pub fn picture(&mut self, viewport: Viewport, artist: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::new(viewport, self.look);
        artist(&mut canvas);
        self.widget(viewport.area(), &canvas);
    }

    /// Any ratatui widget. Style it with `Paint::Gold.into()`: other colours are not shown.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.area), self.buf);
    }

    /// One line, aligned as it says, over the background that is there.
    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.widget(area, line.into());
    }

    pub fn centred_text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.text(area, line.into().centered());
    }

    /// Blanks `area` to one colour.
    pub fn fill(&mut self, area: Rect, paint: Paint) {
        for at in area.intersection(self.area).positions() {
            self.buf[at].reset();
            self.buf[at].set_bg(paint.into());
        }
        // A wide character whose right half was just covered would spill into the fill.
        for at in (Rect { x: area.x.saturating_sub(1), width: 1, ..area })
            .intersection(self.area)
            .positions()
        {
            if Line::raw(self.buf[at].symbol()).width() > 1 {
                self.buf[at].set_char(' ');
            }
        }
    }

    /// A strip of ink with text at each end, as a HUD is.
    pub fn bar<'t>(&mut self, area: Rect, left: impl Into<Line<'t>>, right: impl Into<Line<'t>>) {
        let inner =
            Rect { x: area.x.saturating_add(1), width: area.width.saturating_sub(2), ..area };
        self.fill(area, Paint::Ink);
        self.text(inner, left);
        self.text(inner, right.into().right_aligned());
    }

    /// The line of keys at the foot of every screen.
    pub fn hints(&mut self, pairs: &[(&str, &str)]) {
        let area = bottom_row(self.area);
        self.fill(area, Paint::Ink);
        self.centred_text(area, hints(pairs, area.width));
    }

    /// Darkens all that is drawn so far, to stand behind a dialog.
    pub fn dim(&mut self) {
        for at in self.area.positions() {
            let cell = &mut self.buf[at];
            let shade =
                |color, otherwise| dimmed(Paint::from_color(color).unwrap_or(otherwise)).into();
            (cell.fg, cell.bg) = (shade(cell.fg, Paint::White), shade(cell.bg, Paint::Ink));
            cell.modifier = Modifier::empty();
        }
    }
}

/// Greys, since a ramp's own dark end is another hue: gold would turn crimson.
fn dimmed(paint: Paint) -> Paint {
    match paint.luma() {
        ..48 => Paint::Ink,
        48..80 => Paint::Night,
        80..140 => Paint::Dusk,
        140..200 => Paint::Slate,
        _ => Paint::Steel,
    }
}

/// One row of `area`; empty if it has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

pub fn top_row(area: Rect) -> Rect {
    row(area, 0)
}

pub fn bottom_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}
