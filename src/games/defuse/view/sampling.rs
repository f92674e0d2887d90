//! Enlarges sprites. Where pixels are fine, the steps of their slopes are rounded off.

use glam::IVec2;

use crate::gfx::{Canvas, Paint, Sprite, Stamp, Viewport};

/// Whether a picture has pixels to spare for a sprite drawn at `scale`.
pub fn smooths(viewport: Viewport, scale: f32) -> bool {
    viewport.detail() > 1 && scale > 1.9
}

/// Draws `sprite` with its top left at `corner`. `repaint` may change a colour, or leave it out.
pub fn draw_sprite(
    canvas: &mut Canvas,
    sprite: &Sprite,
    corner: IVec2,
    zoom: i32,
    repaint: impl Fn(Paint) -> Option<Paint>,
) {
    let smooth = smooths(canvas.viewport(), zoom as f32);
    if !smooth {
        let repainted = Sprite::from_fn(sprite.size(), |at| sprite.paint_at(at).and_then(&repaint));
        return canvas.sprite(&repainted, corner, Stamp::TOP_LEFT.scaled(zoom));
    }
    canvas.shade(corner, corner + sprite.size() * zoom, |at| {
        sprite.sample(((at - corner).as_vec2() + 0.5) / zoom as f32, smooth).and_then(&repaint)
    });
}
