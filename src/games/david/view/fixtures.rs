//! Gongs and gates. Those that move hang from chains.

use glam::Vec2;

use crate::games::david::content::{Fitting, Piece};
use crate::gfx::siege::draw_cord;
use crate::gfx::{Camera, Canvas, Layer, Paint};
use crate::sim::siege::BodyState;

/// Higher than any window shows.
const SKY: f32 = 90.0;

/// Any other body is left out. A gong that `is_ringing` flashes.
pub fn draw_fixture(
    canvas: &mut Canvas,
    camera: Camera,
    thing: &BodyState<Piece>,
    is_ringing: bool,
) {
    let Piece::Fixture(fitting) = thing.kind else { return };
    let size = thing.shape.size;
    let corner = camera.snap(thing.pos + size * Vec2::new(-0.5, 0.5));
    let pixels = (size * camera.scale()).round();
    let (length, width) = (size.max_element(), size.min_element());
    if thing.vel != Vec2::ZERO {
        canvas.set_layer(Layer::Terrain);
        let links = [Paint::Steel, Paint::Slate];
        draw_cord(canvas, camera, [thing.pos, thing.pos.with_y(SKY)], 0.8, &links);
    }
    canvas.set_layer(Layer::Actor);
    canvas.shade(corner, corner + pixels.as_ivec2(), |pixel| {
        let at = ((pixel - corner).as_vec2() + 0.5) / pixels * size;
        let (along, across) = if size.y > size.x { (at.y, at.x) } else { (at.x, at.y) };
        match fitting {
            Fitting::Gong => gong((along - length / 2.0).abs(), length, across / width, is_ringing),
            Fitting::Gate => gate(along, length, across, width),
        }
    });
}

/// Seen from its edge: thin at the rim, with a boss. `across` is from 0 on its lit side to 1.
fn gong(from_boss: f32, length: f32, across: f32, is_ringing: bool) -> Option<Paint> {
    let (from_rim, from_middle) = (length / 2.0 - from_boss, (across - 0.5).abs());
    let paint = match () {
        () if from_middle > 0.2 + from_rim / 10.0 => return None,
        () if from_rim < 1.0 => Paint::Crimson,
        () if from_boss < 1.5 => [Paint::White, Paint::Cream][usize::from(across > 0.5)],
        () if from_boss < 2.5 || across > 0.65 => Paint::Orange,
        () => Paint::Gold,
    };
    Some(if is_ringing { paint.lighter().lighter() } else { paint })
}

/// Iron bars and bands, with teeth at the foot.
fn gate(along: f32, length: f32, across: f32, width: f32) -> Option<Paint> {
    let is_gap = (width / 3.0..width * 2.0 / 3.0).contains(&across);
    Some(match () {
        () if length - along < 1.5 => return (!is_gap).then_some(Paint::White),
        () if along % 3.0 < 1.0 => [Paint::Mist, Paint::Red][usize::from(is_gap)],
        () if is_gap => Paint::Ink,
        () if across < width / 2.0 => Paint::Ash,
        () => Paint::Steel,
    })
}
