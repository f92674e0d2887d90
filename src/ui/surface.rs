//! What screens draw on: a part of the frame, with the player's look.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{bottom_row, hints};
use crate::gfx::{Canvas, Look, Paint, Viewport};
use crate::input::Device;
use crate::term::{FrameBuffer, FrameCell};

/// Everything drawn is clipped to the frame.
pub struct Surface<'a> {
    buf: &'a mut FrameBuffer,
    area: Rect,
    look: Look,
    device: Device,
}

impl<'a> Surface<'a> {
    pub fn new(buf: &'a mut FrameBuffer, look: Look) -> Self {
        Self { area: buf.area(), buf, look, device: Device::Keyboard }
    }

    pub fn naming_keys_of(self, device: Device) -> Self {
        Self { device, ..self }
    }

    /// The one whose keys the lines of keys name.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn look(&self) -> Look {
        self.look
    }

    /// The same frame, for a screen that is to keep to `area`.
    pub fn within(&mut self, area: Rect) -> Surface<'_> {
        Surface {
            buf: self.buf,
            area: area.intersection(self.area),
            look: self.look,
            device: self.device,
        }
    }

    /// Has `artist` draw on a fresh canvas, and shows it.
    pub fn picture(&mut self, viewport: Viewport, artist: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::new(viewport, self.look);
        artist(&mut canvas);
        self.show(&canvas);
    }

    pub fn show(&mut self, canvas: &Canvas) {
        canvas.render(self.area, self.buf);
    }

    /// Takes the whole of a frame of the same size.
    pub fn replace_with(&mut self, frame: &FrameBuffer) {
        self.buf.clone_from(frame);
    }

    /// A picture of `area` in the finest pixels that the player's glyphs can show.
    pub fn fine_picture(&mut self, area: Rect, artist: impl FnOnce(&mut Canvas)) {
        self.picture(Viewport::new(area).refined(self.look), artist);
    }

    /// Any ratatui widget. Style it with `Paint::Gold.into()`: other colours are not shown.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        self.buf.render(area.intersection(self.area), widget);
    }

    /// One line, aligned as it says, over the background that is there.
    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.buf.render_line(area.intersection(self.area), &line.into());
    }

    /// One line a row, for as many as fit.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.text(row, line));
    }

    pub fn centred_text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.text(area, line.into().centered());
    }

    /// Blanks `area` to one colour.
    pub fn fill(&mut self, area: Rect, paint: Paint) {
        let blank = FrameCell::BLANK.colored(Paint::White as u8, paint as u8);
        self.buf.rows_mut(area.intersection(self.area)).for_each(|row| row.fill(blank));
        // A wide character whose right half was just covered would spill into the fill.
        let left = Rect { x: area.x.saturating_sub(1), width: 1, ..area };
        for at in left.intersection(self.area).positions() {
            if self.buf.text_of(self.buf[at], &mut [0; 4]).width() > 1 {
                self.buf[at] = self.buf[at].showing(' ');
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
        self.centred_text(area, hints(pairs, area.width, self.device));
    }

    /// Darkens all that is drawn so far, to stand behind a dialog.
    pub fn dim(&mut self) {
        let shade = |index| dimmed(Paint::from_index(index)) as u8;
        for cell in self.buf.rows_mut(self.area).flatten() {
            *cell = cell.colored(shade(cell.fg()), shade(cell.bg())).modified(Modifier::empty());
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
