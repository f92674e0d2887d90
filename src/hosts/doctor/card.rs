//! The test card: every colour and every kind of glyph that the games draw with.

use glam::IVec2;
use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;
use strum::VariantArray;

use crate::gfx::{Canvas, GlyphSet, Layer, Look, Paint, Viewport};
use crate::ui::{Surface, bold, bottom_row, row, span};

pub const WIDTH: u16 = 29;

const SWATCH: IVec2 = IVec2::new(2, 2);
const SWATCHES_ACROSS: i32 = 14;
const SAMPLE: Size = Size::new(7, 4);

pub fn draw(surface: &mut Surface, area: Rect) {
    let swatch_area = Rect { width: WIDTH - 1, height: 3, ..area }.intersection(area);
    surface.picture(Viewport::new(swatch_area), swatches);
    // Octants come last, since a terminal that doesn't know them may put the rest of the row out.
    let shown = surface.look().glyphs;
    let sets =
        GlyphSet::VARIANTS.iter().rev().filter(|&&set| shown != GlyphSet::Ascii || set == shown);
    for (index, &glyphs) in (0..).zip(sets) {
        let corner = Position::new(area.x + index * SAMPLE.width, swatch_area.bottom());
        let place = Rect::from((corner, SAMPLE)).intersection(area);
        sample(surface, place, Look { glyphs, ..surface.look() });
        let paint = if glyphs == shown { Paint::Gold } else { Paint::Ash };
        let label = row(Rect { height: SAMPLE.height + 1, ..place }, SAMPLE.height);
        surface.centred_text(label, span(glyphs.to_string(), paint));
    }
    let symbols =
        [span("←↑↓→ ●◆■ ", Paint::Mist), span("♥ ", Paint::Red), span("★ ✓ ", Paint::Gold)];
    let words = [bold("bold ", Paint::White), span("plain", Paint::White)];
    surface.text(bottom_row(area), symbols.into_iter().chain(words).collect::<Line>());
}

fn swatches(canvas: &mut Canvas) {
    canvas.clear(Paint::Ink);
    canvas.set_layer(Layer::Actor);
    for (index, &paint) in (0..).zip(Paint::VARIANTS) {
        let place = IVec2::new(index % SWATCHES_ACROSS, index / SWATCHES_ACROSS);
        canvas.rect(place * SWATCH, SWATCH, paint);
    }
}

/// A ball that should be round and seamless.
fn sample(surface: &mut Surface, area: Rect, look: Look) {
    let mut canvas = Canvas::new(Viewport::new(area).refined(look), look);
    let middle = canvas.size().as_vec2() / 2.0;
    canvas.clear(Paint::Ink);
    canvas.set_layer(Layer::Actor);
    canvas.disc(middle, middle.min_element() * 0.85, Paint::Gold);
    surface.show(&canvas);
}
