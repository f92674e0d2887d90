//! Ropes in dots, and chains in links.

use glam::Vec2;

use crate::gfx::{Camera, Canvas, Layer, Paint};
use crate::sim::siege::RopeSpan;

const SEGMENTS: u32 = 6;

/// Draw ropes before the blocks that they hold.
pub fn draw_rope(canvas: &mut Canvas, camera: Camera, span: RopeSpan) {
    let gap = span.from.distance(span.to);
    // The dip of a parabola of the rope's length.
    let sag = (3.0 * gap * (span.length - gap).max(0.0) / 8.0).sqrt();
    let point = |share: f32| {
        camera.project(span.from.lerp(span.to, share) - Vec2::Y * sag * 4.0 * share * (1.0 - share))
    };
    if span.chain {
        canvas.set_layer(Layer::Actor);
        let links = (span.length * camera.scale()).ceil().clamp(1.0, 2000.0) as u32;
        for link in 0..=links {
            let paint = if link % 2 == 0 { Paint::Mist } else { Paint::Steel };
            canvas.plot(point(link as f32 / links as f32).floor().as_ivec2(), paint);
        }
    } else {
        // Dots of a lower layer hide behind the load.
        canvas.set_layer(Layer::Terrain);
        for segment in 0..SEGMENTS {
            let [from, to] = [segment, segment + 1].map(|end| point(end as f32 / SEGMENTS as f32));
            canvas.fine_line(from, to, 1, Paint::Sand);
        }
    }
}
