//! The dark of a region that has no daylight, and the lights in it.

use glam::{IVec2, Vec2};

use super::{Painter, SCALE};
use crate::games::semoga::content::Thing;
use crate::games::semoga::rules::World;
use crate::sim::platform::tile_floor;

/// In tiles.
const LANTERN: f32 = 5.5;
const LAMP: f32 = 4.0;

pub fn draw(painter: &mut Painter, world: &World) {
    if !world.region.dark || world.closed_arena().is_some() {
        return;
    }
    let lamps = world.region.layout.placed.iter().filter(|placed| match &placed.thing {
        Thing::Prop(name) | Thing::Front(name) => name.starts_with("lamp"),
        thing => matches!(thing, Thing::Checkpoint | Thing::Door(_)),
    });
    let lights: Vec<_> = lamps
        .map(|placed| (tile_floor(placed.tile) + Vec2::Y, LAMP))
        .chain([(world.hero_body().centre(), LANTERN)])
        .filter(|&(at, reach)| painter.sight(reach * 1.5)(at))
        .map(|(at, reach)| (painter.camera.snap(at), reach * SCALE))
        .collect();
    painter.canvas.recolor(IVec2::ZERO, painter.canvas.size(), |pixel, paint| {
        let shares = lights.iter().map(|&(at, reach)| (pixel - at).as_vec2().length() / reach);
        match shares.fold(f32::MAX, f32::min) {
            ..1.0 => paint,
            ..1.45 => paint.darker(),
            _ => paint.shaded(-2),
        }
    });
}
