//! What lies over the whole map: the storm, and darkness.

use glam::{IVec2, Vec2};

use super::soldier::is_line_art;
use crate::games::royale::content::TUNING;
use crate::games::royale::rules::{StormPhase, Zone};
use crate::gfx::tiles::in_view;
use crate::gfx::{Camera, Canvas, Layer, Paint, noise};
use crate::time::Ticks;

/// The share of the storm's tiles that have a streak of rain.
const RAIN: f32 = 0.09;

/// The top left and bottom right corners of `zone`, in pixels.
fn corners(zone: Zone, camera: Camera) -> (IVec2, IVec2) {
    (camera.snap(zone.min.with_y(zone.max.y)), camera.snap(zone.max.with_y(zone.min.y)))
}

fn storm_paint(paint: Paint) -> Paint {
    match paint.luma() {
        ..50 => Paint::Night,
        50..115 => Paint::Plum,
        115..190 => Paint::Purple,
        _ => Paint::Violet,
    }
}

/// Tints all but the safe area, with rain and a bright wall that show without colour too.
pub fn draw_storm(canvas: &mut Canvas, camera: Camera, phase: StormPhase, time: Ticks) {
    canvas.set_layer(Layer::Terrain);
    if phase.is_closing || !phase.wait.is_zero() {
        frame(canvas, corners(phase.goal, camera), camera, 1, |along| {
            (along.rem_euclid(8) < 4).then_some(Paint::White)
        });
    }
    let Some(safe) = phase.safe else { return };
    let ((min, max), size) = (corners(safe, camera), canvas.size());
    let bands = [
        (IVec2::ZERO, size.with_y(min.y)),
        (IVec2::new(0, max.y), size),
        (min.with_x(0), max.with_x(min.x)),
        (min.with_x(max.x), max.with_x(size.x)),
    ];
    for (from, to) in bands {
        canvas.recolor(from, to, |_, paint| storm_paint(paint));
    }
    let beat = if canvas.look().reduced_motion { 0 } else { time.frame(12) as i32 };
    for tile in in_view(camera, IVec2::ZERO).filter(|tile| !safe.contains(tile.as_vec2() + 0.5)) {
        if noise(tile.x, (tile.y + beat) as u32) < RAIN {
            let foot = camera.project(tile.as_vec2());
            canvas.line(foot - Vec2::Y, foot + Vec2::new(2.0, -4.0), Paint::Pink);
        }
    }
    frame(canvas, (min, max), camera, 2, |along| {
        Some(if (along / 4 + beat).rem_euclid(4) == 0 { Paint::White } else { Paint::Pink })
    });
}

/// A border round a box. `paint` is given each pixel's place along it, which scrolls with the map.
fn frame(
    canvas: &mut Canvas,
    (min, max): (IVec2, IVec2),
    camera: Camera,
    width: i32,
    paint: impl Fn(i32) -> Option<Paint>,
) {
    let (outer_min, outer_max) = (min - width, max + width);
    for (from, to, axis) in [
        (outer_min, outer_max.with_y(min.y), 0),
        (outer_min.with_y(max.y), outer_max, 0),
        (outer_min, outer_max.with_x(min.x), 1),
        (outer_min.with_x(max.x), outer_max, 1),
    ] {
        canvas.shade(from, to, |at| paint((at - camera.origin())[axis]));
    }
}

/// Night, but for a lamp's light round `eye`.
pub fn draw_darkness(canvas: &mut Canvas, camera: Camera, eye: Vec2) {
    let (centre, radius) = (camera.snap(eye), TUNING.sight.in_darkness * camera.scale());
    let squared = |share: f32| (radius * share).powi(2) as i32;
    let (lit, dim) = (squared(0.8), squared(1.0));
    canvas.recolor(IVec2::ZERO, canvas.size(), |at, paint| match (at - centre).length_squared() {
        _ if matches!(paint, Paint::Orange | Paint::Gold) => paint,
        near if near < lit => paint.darker(),
        near if near < dim => paint.shaded(-2),
        _ if paint.luma() > 185 => Paint::Dusk,
        _ if paint.luma() > 110 => Paint::Night,
        _ => Paint::Ink,
    });
    // Ledges must still be seen, or every jump would be blind.
    let is_ground = |canvas: &Canvas, at| canvas.layer_at(at) == Some(Layer::Terrain);
    canvas.set_layer(Layer::Terrain);
    for tile in in_view(camera, IVec2::ZERO) {
        let top = camera.origin() + IVec2::new(tile.x, -1 - tile.y) * camera.scale() as i32;
        let is_ledge =
            is_ground(canvas, top + IVec2::X) && !is_ground(canvas, top + IVec2::new(1, -1));
        if is_ledge && (top - centre).length_squared() > dim {
            canvas.rect(top, IVec2::new(camera.scale() as i32, 1), Paint::Steel);
        }
    }
    if is_line_art(canvas) {
        canvas.fine_circle(centre.as_vec2(), radius, 3, Paint::Ash);
    }
}
