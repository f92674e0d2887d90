//! Large words across the top of a scene.

use glam::{IVec2, ivec2};

use super::projection::zoom_for;
use crate::gfx::{Canvas, Font, Layer, Lettering, Paint};

/// Letters in `bands` of colour, on a dark ribbon that keeps them clear of the scenery.
pub fn draw_banner(canvas: &mut Canvas, text: &str, bands: &[Paint]) {
    let (size, style) = (canvas.size(), Lettering::new(Font::Bold, bands).shadowed(Paint::Ink));
    let zoom = zoom_for(canvas.viewport()).min(size.x / style.measure(text).x.max(1)).max(1);
    let top = (size.y / 2 - 23 * zoom).max(0);
    canvas.set_layer(Layer::Backdrop);
    canvas.cover(IVec2::Y * top, size.with_y(10 * zoom), Paint::Night);
    canvas.set_layer(Layer::Actor);
    canvas.lettering(text, ivec2(size.x / 2, top + 9 * zoom / 2), style.scaled(zoom));
}
