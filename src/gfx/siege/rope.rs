//! Ropes, chains, and any cord or bead whose thickness is in world units.

use glam::{IVec2, Vec2};

use crate::gfx::{Camera, Canvas, Layer, Paint};
use crate::sim::siege::RopeSpan;

const SEGMENTS: u32 = 6;
const ROPE_WIDTH: f32 = 0.55;
const CHAIN_WIDTH: f32 = 0.8;
/// What is thinner than this, in pixels, is drawn in single dots.
const LEAST_SOLID: f32 = 0.75;
/// Bounds the work for a cord that runs far off the screen.
const MOST_STEPS: f32 = 2000.0;

/// A speck `width` units across: a single dot, until the picture is large enough for a square.
pub fn draw_bead(canvas: &mut Canvas, camera: Camera, at: Vec2, width: f32, paint: Paint) {
    let (at, pixels) = (camera.project(at), width * camera.scale());
    if pixels < LEAST_SOLID {
        canvas.dot(at, paint);
    } else {
        let side = pixels.round();
        canvas.rect((at - (side - 1.0) / 2.0).floor().as_ivec2(), IVec2::splat(side as i32), paint);
    }
}

/// A line `width` units thick, in stripes of `paints` one unit long.
pub fn draw_cord(
    canvas: &mut Canvas,
    camera: Camera,
    [from, to]: [Vec2; 2],
    width: f32,
    paints: &[Paint],
) {
    let length = from.distance(to);
    if width * camera.scale() < LEAST_SOLID {
        return canvas.fine_line(camera.project(from), camera.project(to), 1, paints[0]);
    }
    let steps = ((to - from).abs().max_element() * camera.scale()).ceil().clamp(1.0, MOST_STEPS);
    for share in (0..=steps as u32).map(|step| step as f32 / steps) {
        let paint = paints[(share * length) as usize % paints.len()];
        draw_bead(canvas, camera, from.lerp(to, share), width, paint);
    }
}

/// Draw ropes before the blocks that they hold.
pub fn draw_rope(canvas: &mut Canvas, camera: Camera, span: RopeSpan) {
    let gap = span.from.distance(span.to);
    // The dip of a parabola of the rope's length.
    let sag = (3.0 * gap * (span.length - gap).max(0.0) / 8.0).sqrt();
    let point =
        |share: f32| span.from.lerp(span.to, share) - Vec2::Y * sag * 4.0 * share * (1.0 - share);
    // Dots of a lower layer hide behind the load.
    let (layer, width, paints) = if span.chain {
        (Layer::Actor, CHAIN_WIDTH, [Paint::Mist, Paint::Steel])
    } else {
        (Layer::Terrain, ROPE_WIDTH, [Paint::Sand, Paint::Tan])
    };
    canvas.set_layer(if width * camera.scale() < LEAST_SOLID { layer } else { Layer::Actor });
    let segments = if sag < 0.5 { 1 } else { SEGMENTS };
    for segment in 0..segments {
        let ends = [segment, segment + 1].map(|end| point(end as f32 / segments as f32));
        draw_cord(canvas, camera, ends, width, &paints);
    }
}
