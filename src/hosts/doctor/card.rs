//! The test card: every colour and every kind of glyph that the games draw with.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use crate::gfx::{Canvas, Layer, Paint, Viewport};
use crate::ui::{Surface, bold, bottom_row, span};

pub const WIDTH: u16 = 29;

const SWATCH: IVec2 = IVec2::new(2, 2);
const SWATCHES_ACROSS: i32 = 14;

pub fn draw(surface: &mut Surface, area: Rect) {
    let picture =
        Rect { height: area.height.saturating_sub(1), width: area.width.saturating_sub(1), ..area };
    surface.picture(Viewport::new(picture), |canvas| {
        canvas.clear(Paint::Ink);
        canvas.set_layer(Layer::Actor);
        swatches(canvas);
        shapes(canvas);
    });
    let symbols =
        [span("←↑↓→ ●◆■ ", Paint::Mist), span("♥ ", Paint::Red), span("★ ✓ ", Paint::Gold)];
    let words = [bold("bold ", Paint::White), span("plain", Paint::White)];
    surface.text(bottom_row(area), symbols.into_iter().chain(words).collect::<Line>());
}

fn swatches(canvas: &mut Canvas) {
    for (index, &paint) in (0..).zip(Paint::VARIANTS) {
        let place = IVec2::new(index % SWATCHES_ACROSS, index / SWATCHES_ACROSS);
        canvas.rect(place * SWATCH, SWATCH, paint);
    }
}

/// A ball that should be round and seamless, a chequer that should be even, and a fine ring.
fn shapes(canvas: &mut Canvas) {
    canvas.disc(Vec2::new(5.0, 11.0), 4.0, Paint::Gold);
    for (x, y) in (10..18).flat_map(|x| (7..15).map(move |y| (x, y))) {
        if (x + y) % 2 == 0 {
            canvas.plot(IVec2::new(x, y), Paint::Mist);
        }
    }
    canvas.fine_circle(Vec2::new(23.0, 11.0), 3.6, 1, Paint::Mint);
}
