//! A whole map in a few cells.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use crate::games::royale::content::Arena;
use crate::gfx::{Camera, Canvas, Layer, Paint, Viewport};
use crate::sim::platform::Footing;
use crate::ui::Surface;

/// Tiles of sky kept above the highest ground.
const HEADROOM: f32 = 2.0;

/// Draws the ground as large as it fits, and then has `marks` put on it.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    arena: &Arena,
    marks: impl FnOnce(&mut Canvas, Camera),
) {
    let viewport = Viewport::new(area).refined(surface.look());
    let extent = arena.tiles.size().as_vec2().with_y(arena.summit + HEADROOM);
    // Whole pixels to a tile, or whole tiles to a pixel, so that like platforms look alike.
    let fit = (viewport.size().as_vec2() / extent).min_element();
    let scale = if fit >= 1.0 { fit.floor() } else { fit.recip().ceil().recip() };
    let camera = Camera::new(viewport, extent / 2.0, scale);
    surface.picture(viewport, |canvas| {
        canvas.clear(Paint::Night);
        let corner = |x: i32, y: f32| camera.project(Vec2::new(x as f32, y)).floor().as_ivec2();
        canvas.rect(corner(0, extent.y), (extent * scale).ceil().as_ivec2(), Paint::Ink);
        canvas.set_layer(Layer::Terrain);
        let side = IVec2::splat(scale.ceil() as i32);
        for tile in arena.tiles.tiles() {
            let paint = match arena.tiles.tile(tile).footing {
                Footing::Open => continue,
                Footing::Solid => Paint::Steel,
                Footing::OneWay => Paint::Slate,
            };
            canvas.rect(corner(tile.x, tile.y as f32 + 1.0), side, paint);
        }
        marks(canvas, camera);
    });
}
