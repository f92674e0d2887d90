//! The explosion: fire, smoke and shock wave, and the pieces that the physics throws.

use glam::{IVec2, Vec2, Vec3, vec2};

use super::figure::{Facing, Figure, Placement};
use super::projection::{Projected, Projection, eased};
use super::ragdoll::{ORIGIN, Ragdoll, RagdollBody};
use super::renderer::Renderer;
use crate::gfx::{Canvas, GlyphSet, Layer, Paint};
use crate::term::ColorDepth;

/// From cold smoke to the heart of the fire.
const HEAT: [Paint; 10] = [
    Paint::Night,
    Paint::Dusk,
    Paint::Slate,
    Paint::Wine,
    Paint::Crimson,
    Paint::Red,
    Paint::Orange,
    Paint::Gold,
    Paint::Cream,
    Paint::White,
];
const BILLOWS: usize = 24;
const SCORCH_RADIUS: f32 = 46.0;
/// In units a second.
const SHOCK_SPEED: f32 = 330.0;

/// A point of the physics' plane, in the scene.
pub fn in_scene(point: Vec2) -> Vec3 {
    Vec3::new(0.0, point.y, point.x)
}

/// Firelight on the whole site, then the scorch mark and the shock wave on its ground.
pub fn light_site(renderer: &mut Renderer, seconds: f32) {
    let (projection, size) = (renderer.projection, renderer.canvas.size());
    let Some(heart) = projection.project(in_scene(ORIGIN)) else { return };
    let reach = 260.0 * heart.scale * (1.0 - eased(seconds, 0.3, 2.0));
    let glows = renderer.canvas.look().allows_jolts();
    renderer.canvas.recolor(IVec2::ZERO, size, |at, paint| {
        let on_ground =
            projection.depth_of_level(0.0, at.y).map(|depth| projection.ground_at(at.x, depth));
        let from_bomb = on_ground.map_or(f32::MAX, |spot| spot.distance(vec2(0.0, ORIGIN.x)));
        let behind_wave = seconds * SHOCK_SPEED - from_bomb;
        let nearness = 1.0 - at.as_vec2().distance(heart.pixel) / reach;
        if (0.0..22.0).contains(&behind_wave) && from_bomb < 330.0 {
            Paint::Cream
        } else if behind_wave > 0.0 && from_bomb < SCORCH_RADIUS {
            if from_bomb < SCORCH_RADIUS * 0.65 { Paint::Ink } else { Paint::Soil }
        } else if glows && nearness > 0.0 {
            let lit = [Paint::Night, Paint::Soil, Paint::Wine, Paint::Crimson];
            lit[((paint.luma() as f32 / 85.0 + nearness * 1.2) as usize).min(lit.len() - 1)]
        } else {
            // The pall of smoke.
            paint.darker()
        }
    });
}

/// A ball of billows that bursts out, cools from the edge, and climbs into a mushroom cloud.
pub fn draw_fire(canvas: &mut Canvas, projection: Projection, seconds: f32) {
    let Some(heart) = projection.project(in_scene(ORIGIN)) else { return };
    canvas.set_layer(Layer::Actor);
    // In braille and mono the shaded side of each billow is left out, or they would be one blot.
    let look = canvas.look();
    let is_line_art = look.glyphs == GlyphSet::Braille || look.depth == ColorDepth::Mono;
    let burst = 1.0 - libm::expf(-seconds * 7.0);
    let climb = eased(seconds, 0.2, 1.9);
    for index in (0..BILLOWS).rev() {
        // A sunflower's spiral, drawn from the rim inwards.
        let out = (index as f32 / BILLOWS as f32).sqrt();
        let way = Vec2::from_angle(index as f32 * 2.4);
        let ball = (way * out * vec2(44.0, 32.0) + Vec2::Y * 10.0) * burst;
        let in_stem = index % 3 == 1;
        let cloud = match in_stem {
            true => vec2(way.x * 4.0, out * out * 58.0 - 16.0),
            false => way * out * vec2(36.0, 13.0) + Vec2::Y * 52.0,
        };
        let grown = if in_stem { 15.0 - 7.0 * climb } else { 15.0 };
        let radius = grown * (0.3 + 0.7 * burst) * (1.0 - 0.25 * out) * heart.scale;
        let offset = ball.lerp(cloud, climb) * heart.scale;
        let cooling = if in_stem { 0.3 + 1.9 * out } else { 1.3 + 0.9 * out };
        let heat = 10.2 - 2.6 * out * burst - cooling * seconds * 1.25;
        canvas.shade_around(heart.pixel + offset.with_y(-offset.y), radius, |from_centre| {
            let rim = (from_centre / radius + vec2(0.25, 0.3)).length_squared();
            let level = (heat.max(2.0).floor() - (rim * 1.9).floor()).clamp(0.0, 9.0);
            let paint = if is_line_art && rim > 0.9 { Paint::Ink } else { HEAT[level as usize] };
            (from_centre.length() <= radius).then_some(paint)
        });
    }
}

pub fn draw_pieces(
    canvas: &mut Canvas,
    projection: Projection,
    ragdoll: &Ragdoll,
    figure: &Figure,
) {
    canvas.set_layer(Layer::Actor);
    let mut pieces = ragdoll.bodies();
    pieces.sort_by_key(|body| body.piece.order);
    for RagdollBody { piece, pos, angle, .. } in pieces {
        let Some(Projected { pixel, scale, .. }) = projection.project(in_scene(pos)) else {
            continue;
        };
        let place = |local| pixel + Vec2::from_angle(angle).rotate(local) * vec2(scale, -scale);
        for &(from, to, radius, tint) in &piece.rods {
            canvas.capsule(place(from), place(to), (radius * scale).max(0.72), figure.paint(tint));
        }
        if let Some(section) = piece.section {
            let placement = Placement { section, facing: Facing::Front, pixel, scale, angle };
            let (min, max) = placement.bounds();
            canvas.shade(min, max, figure.shader(placement, canvas.viewport()));
        }
    }
}
