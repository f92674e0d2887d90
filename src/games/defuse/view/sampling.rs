//! Enlarges sprites. Where pixels are fine, the steps of their slopes are rounded off.

use glam::{IVec2, Vec2};

use crate::gfx::{Canvas, Paint, Sprite, Viewport};

/// Whether a picture has pixels to spare for a sprite drawn at `scale`.
pub fn smooths(viewport: Viewport, scale: f32) -> bool {
    viewport.detail() > 1 && scale > 1.9
}

/// The colour at a point of `sprite`. If it is `smooth`, the corner of a texel takes the colour
/// that a diagonal edge there has on its other side, as in Scale2x but at any scale.
pub fn sample(sprite: &Sprite, at: Vec2, smooth: bool) -> Option<Paint> {
    let (texel, from_middle) = (at.floor().as_ivec2(), at - at.floor() - 0.5);
    if smooth && from_middle.abs().element_sum() >= 0.5 {
        let way = from_middle.signum().as_ivec2();
        let [across, down, behind, above] = [(way.x, 0), (0, way.y), (-way.x, 0), (0, -way.y)]
            .map(|step| sprite.paint_at(texel + IVec2::from(step)));
        if across == down && across != behind && down != above {
            return across;
        }
    }
    sprite.paint_at(texel)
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
    canvas.shade(corner, corner + sprite.size() * zoom, |at| {
        sample(sprite, ((at - corner).as_vec2() + 0.5) / zoom as f32, smooth).and_then(&repaint)
    });
}
