//! What the workshop draws over a level.

use glam::{IVec2, Vec2};

use crate::gfx::{Camera, Canvas, Layer, Paint, floor_both};
use crate::sim::platform::Aabb;

/// A line just outside `bounds`, in dashes if it has two paints.
pub fn frame(canvas: &mut Canvas, camera: Camera, bounds: Aabb, paints: &[Paint]) {
    outline(canvas, camera, bounds, |inset| {
        paints.get((inset.element_sum() / 2) as usize % paints.len().max(1)).copied()
    });
}

/// Only the corners of such a line, which hide less.
pub fn brackets(canvas: &mut Canvas, camera: Camera, bounds: Aabb, paint: Paint) {
    let arm = (camera.scale() as i32 + 1).clamp(2, 4);
    outline(canvas, camera, bounds, |inset| (inset.max_element() < arm).then_some(paint));
}

/// `shader` is given how far each pixel is from the nearest corner.
fn outline(
    canvas: &mut Canvas,
    camera: Camera,
    bounds: Aabb,
    shader: impl Fn(IVec2) -> Option<Paint>,
) {
    let corner = |x, y| floor_both(camera.project(Vec2::new(x, y)).clamp_length_max(1e6) + 0.5);
    let min = corner(bounds.mins.x, bounds.maxs.y) - 1;
    let max = corner(bounds.maxs.x, bounds.mins.y) + 1;
    canvas.set_layer(Layer::Actor);
    let sides = [
        (min, max.with_y(min.y + 1)),
        (min.with_y(max.y - 1), max),
        (min, max.with_x(min.x + 1)),
        (min.with_x(max.x - 1), max),
    ];
    for (from, to) in sides {
        canvas.shade(from, to, |at| shader((at - min).min(max - 1 - at)));
    }
}

/// Something to take hold of. It is a whole cell, as the mouse's aim is.
pub fn handle(canvas: &mut Canvas, camera: Camera, at: Vec2) {
    canvas.label(camera.project(at), "■", Paint::White);
}

pub fn crosshair(canvas: &mut Canvas, camera: Camera, at: Vec2) {
    let (middle, detail) = (floor_both(camera.project(at)), canvas.viewport().detail());
    canvas.set_layer(Layer::Actor);
    for arm in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        for at in
            (1..detail + 1 + camera.scale() as i32 / 2).map(|distance| middle + arm * distance)
        {
            let is_on_light = is_light(canvas, at);
            canvas.plot(at, if is_on_light { Paint::Ink } else { Paint::White });
        }
    }
}

/// One dot for each point.
pub fn dots(canvas: &mut Canvas, camera: Camera, points: &[Vec2], paints: [Paint; 2]) {
    canvas.set_layer(Layer::Actor);
    for at in points.iter().map(|&point| camera.project(point)) {
        let is_on_light = is_light(canvas, floor_both(at));
        canvas.dot(at, paints[usize::from(is_on_light)]);
    }
}

/// A pixel for each point, with room between them.
pub fn beads(canvas: &mut Canvas, camera: Camera, points: &[Vec2]) {
    let (detail, mut last) = (canvas.viewport().detail(), IVec2::splat(-9));
    canvas.set_layer(Layer::Actor);
    for at in points.iter().map(|&point| floor_both(camera.project(point))) {
        if at.chebyshev_distance(last) >= 2 * detail as u32 {
            let paint = if is_light(canvas, at) { Paint::Crimson } else { Paint::White };
            canvas.plot(at, paint);
            last = at;
        }
    }
}

fn is_light(canvas: &Canvas, at: IVec2) -> bool {
    canvas.paint_at(at).is_some_and(|paint| paint.luma() > 160)
}

/// Darkens what lies outside a level of this size.
pub fn edges(canvas: &mut Canvas, camera: Camera, size: Vec2) {
    let [min, max] = [size.with_x(0.0), size.with_y(0.0)].map(|corner| camera.snap(corner));
    let all = canvas.size();
    let outside = [
        (IVec2::ZERO, all.with_x(min.x)),
        (max.with_y(0), all),
        (min.with_y(0), max.with_y(min.y)),
    ];
    for (from, to) in outside {
        canvas.recolor(from, to, |_, paint| paint.darker());
    }
}
