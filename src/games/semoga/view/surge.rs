//! Draws an avalanche or rising lava: a billowing edge, and all that lies behind it.

use glam::IVec2;

use super::{Painter, SCALE};
use crate::games::semoga::rules::World;
use crate::gfx::{Layer, Paint};

pub fn draw(painter: &mut Painter, world: &World) {
    let Some(chase) = world.land.chase else { return };
    let Some((surge, start)) = chase.surge(&world.region) else { return };
    let (camera, time, [edge, body, depths]) =
        (painter.camera, painter.time.as_seconds(), surge.paints);
    painter.canvas.set_layer(Layer::Actor);
    painter.canvas.shade(IVec2::ZERO, painter.canvas.size(), |pixel| {
        let (along, across) = surge.towards.split(camera.unproject(pixel.as_vec2()) - start);
        let depth = (chase.front - along) * SCALE;
        if depth < -3.0 || across.abs() > f32::from(surge.breadth) {
            return None;
        }
        let billow = |length: f32, pace: f32| libm::sinf(across * length + time * pace).abs() * 3.0;
        match depth + billow(1.1, 4.0) {
            ..0.0 => None,
            ..1.0 => Some(Paint::Red),
            ..5.0 => Some(edge),
            _ if depth + billow(0.7, -3.0) < 14.0 => Some(body),
            _ => Some(depths),
        }
    });
}
