//! A whole map in a few cells.

use glam::IVec2;
use ratatui::layout::Rect;

use crate::games::royale::content::Arena;
use crate::gfx::tiles::draw_overview;
use crate::gfx::{Cached, Camera, Canvas, Paint, Viewport};
use crate::sim::platform::Footing;
use crate::ui::Surface;

/// Tiles of sky kept above the highest ground.
const HEADROOM: f32 = 2.0;

/// Draws the ground as large as it fits, and then has `marks` put on it.
pub fn draw(
    surface: &mut Surface,
    area: Rect,
    arena: &Arena,
    ground: &Cached<()>,
    marks: impl FnOnce(&mut Canvas, Camera),
) {
    let viewport = Viewport::new(area).refined(surface.look());
    let extent = arena.tiles.size().as_vec2().with_y(arena.summit + HEADROOM);
    // Whole pixels to a tile, or whole tiles to a pixel, so that like platforms look alike.
    let fit = (viewport.size().as_vec2() / extent).min_element();
    let scale = if fit >= 1.0 { fit.floor() } else { fit.recip().ceil().recip() };
    let camera = Camera::new(viewport, extent / 2.0, scale);
    let draw_ground = |canvas: &mut Canvas| {
        canvas.clear(Paint::Night);
        let corner = camera.project(extent.with_x(0.0)).floor().as_ivec2();
        canvas.rect(corner, (extent * scale).ceil().as_ivec2(), Paint::Ink);
        let is_inside =
            |tile: IVec2| tile.min_element() >= 0 && tile.cmplt(arena.tiles.size()).all();
        draw_overview(canvas, camera, |tile| match arena.tiles.tile(tile).footing {
            Footing::Solid if is_inside(tile) => Some(Paint::Steel),
            Footing::OneWay if is_inside(tile) => Some(Paint::Slate),
            _ => None,
        });
    };
    surface.picture(viewport, |canvas| {
        ground.draw(canvas, (), draw_ground);
        marks(canvas, camera);
    });
}
