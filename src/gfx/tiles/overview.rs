//! Tiles from afar, as a minimap shows them.

use glam::IVec2;

use super::map::in_view;
use crate::gfx::{Camera, Canvas, Layer, Paint, floor_both};

/// Fills each tile in view that `paint_of` has a colour for. However few pixels a tile has, a thin
/// ledge still shows.
pub fn draw_overview(
    canvas: &mut Canvas,
    camera: Camera,
    paint_of: impl Fn(IVec2) -> Option<Paint>,
) {
    canvas.set_layer(Layer::Terrain);
    let side = IVec2::splat(camera.scale().ceil() as i32);
    in_view(camera, IVec2::ZERO).for_each(|tile| {
        if let Some(paint) = paint_of(tile) {
            canvas.rect(floor_both(camera.project((tile + IVec2::Y).as_vec2())), side, paint);
        }
    });
}
