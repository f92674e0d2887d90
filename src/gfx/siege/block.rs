//! Blocks and their shards, lit from the top left, with a texture and cracks for each material.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2};

use crate::gfx::rounding::floor;
use crate::gfx::{Camera, Canvas, Layer, Paint, noise};
use crate::sim::siege::{BodyState, Form, Material, Shape};
use crate::time::Ticks;

const FLASH: Ticks = Ticks(4);
/// A block this near to square with the screen is drawn square, so that it never shimmers at rest.
const NEARLY_SQUARE: f32 = 0.04;
/// The wear at which each further crack opens.
const CRACKS: [f32; 4] = [0.1, 0.3, 0.5, 0.7];

/// Highlight, face, shadow and crack; they suit chips too.
pub const fn paints_of(material: Material) -> [Paint; 4] {
    use Paint::*;
    match material {
        Material::Straw => [Cream, Gold, Tan, Wood],
        Material::Ice => [White, Ice, Sky, Azure],
        Material::Wood => [Sand, Tan, Wood, Bark],
        Material::Clay => [Peach, Coral, Rose, Wine],
        Material::Stone => [Mist, Ash, Steel, Dusk],
        Material::Bronze => [Cream, Orange, Wood, Soil],
        Material::Iron => [White, Mist, Steel, Night],
    }
}

/// Draws nothing unless `thing` is a block or a shard of one.
pub fn draw_block<K>(canvas: &mut Canvas, camera: Camera, thing: &BodyState<K>) {
    let Some(material) = thing.material() else { return };
    let fade = thing.fade.unwrap_or(0.0);
    let pixels = thing.shape.size * camera.scale() * (1.0 - fade.powi(3));
    let size = pixels.round().max(Vec2::ONE);
    let (centre, turn) = settle(camera.project(thing.pos), size, thing.angle, thing.shape.form);
    let outline = Shape { size, ..thing.shape };
    let to_local = |offset: Vec2| turn.rotate(offset * Vec2::new(1.0, -1.0));
    // A roof's outline is widened by half a pixel, or its tip would have no pixel's middle in it.
    let slack = if outline.form == Form::Roof { Vec2::X } else { Vec2::ZERO };
    let inside = |offset: Vec2| Shape { size: size + slack, ..outline }.contains(to_local(offset));

    // Texture finer than a cell can hold in its two colours would only be noise.
    let grain = canvas.viewport().detail() as f32;
    let texture = Texture {
        material,
        form: outline.form,
        size: size / grain,
        seed: thing.id.0,
        wear: thing.wear,
    };
    let [highlight, face, shadow, crack] = paints_of(material);
    let is_thick = size.min_element() > 2.0 * grain;
    let is_worn = thing.wear >= CRACKS[0];
    let is_flashing =
        thing.since_hurt.is_some_and(|time| time < FLASH) && canvas.look().allows_jolts();
    let shade = if is_flashing { 1 } else { -i32::from(fade > 0.6) };
    canvas.set_layer(Layer::Actor);
    let reach = Vec2::new(turn.abs().dot(size), turn.perp().abs().dot(size)) / 2.0 + 1.0;
    canvas.shade_box(centre, reach, |offset| {
        if !inside(offset) {
            return None;
        }
        let (up, down) = (!inside(offset - Vec2::Y), !inside(offset + Vec2::Y));
        let (left, right) = (!inside(offset - Vec2::X), !inside(offset + Vec2::X));
        let texel = (to_local(offset) + size / 2.0) / grain;
        let texel = IVec2::new(floor(texel.x), floor(texel.y));
        let paint = match () {
            () if is_worn && texture.is_cracked(texel) => crack,
            () if thing.is_pinned && offset.abs().max_element() < camera.scale().max(1.0) => crack,
            () if outline.form == Form::Ball && is_thick => {
                match (offset / size * 2.0 + 0.35).length() {
                    ..0.3 => highlight,
                    ..1.0 => texture.pattern(texel).unwrap_or(face),
                    _ => shadow,
                }
            }
            () if up && (left || is_thick && !right) => highlight,
            () if down && !up || right && !left => shadow,
            () => texture.pattern(texel).unwrap_or(face),
        };
        Some(paint.shaded(shade))
    });
}

/// The centre to draw at, and the rotation from the screen back to the block's own axes.
fn settle(centre: Vec2, size: Vec2, angle: f32, form: Form) -> (Vec2, Vec2) {
    let quarters = (angle / FRAC_PI_2).round();
    let is_square = (angle - quarters * FRAC_PI_2).abs() < NEARLY_SQUARE;
    if !is_square && form != Form::Ball {
        return (centre, Vec2::from_angle(-angle));
    }
    let turn = Vec2::from_angle(-quarters * FRAC_PI_2).round();
    let half = turn.rotate(size).abs() / 2.0;
    // The bias keeps a resting block, which sinks a hair, from flickering between two rows.
    ((centre - half + 0.4).floor() + half, turn)
}

/// A block's face, in pixels from its own bottom-left corner.
struct Texture {
    material: Material,
    form: Form,
    size: Vec2,
    seed: u32,
    wear: f32,
}

impl Texture {
    /// Turns a texel so that x runs along the block, and gives the block's length.
    fn lengthwise(&self, texel: IVec2) -> (IVec2, f32) {
        let is_upright = self.size.y > self.size.x;
        (if is_upright { IVec2::new(texel.y, texel.x) } else { texel }, self.size.max_element())
    }

    fn pattern(&self, texel: IVec2) -> Option<Paint> {
        let [highlight, _, shadow, crack] = paints_of(self.material);
        let (IVec2 { x, y }, _) = self.lengthwise(texel);
        let is_thick = self.size.min_element() > 2.0;
        match self.material {
            Material::Straw => ((x + y) % 3 == 0).then_some(shadow),
            Material::Ice => ((texel.x - texel.y).rem_euclid(7) == 2).then_some(highlight),
            Material::Wood => {
                let is_grain = y % 3 == 2 && noise(x / 3 + y * 17, self.seed) < 0.6;
                (is_thick && is_grain).then_some(shadow)
            }
            Material::Clay | Material::Stone => {
                let is_joint = (texel.x + texel.y / 4 * 3) % 6 == 5 || texel.y % 4 == 0;
                (is_joint && (is_thick || x % 2 == 1 || x % 4 == 0)).then_some(shadow)
            }
            Material::Bronze | Material::Iron if !is_thick => (x % 4 == 2).then_some(crack),
            Material::Bronze | Material::Iron => {
                let inset = texel.min(self.size.as_ivec2() - 1 - texel);
                (self.form == Form::Box && inset == IVec2::ONE).then_some(shadow)
            }
        }
    }

    /// Cracks zigzag across the block, each in its own stretch of the length.
    fn is_cracked(&self, texel: IVec2) -> bool {
        let (IVec2 { x, y }, length) = self.lengthwise(texel);
        let open = CRACKS.iter().take_while(|&&wear| self.wear >= wear).count();
        [1, 3, 0, 2].into_iter().take(open).any(|stretch| {
            let place = (stretch as f32 + noise(stretch, self.seed)) / CRACKS.len() as f32 * length;
            let depth = self.size.min_element() * (0.4 + self.wear);
            let from_edge =
                if stretch % 3 == 0 { y } else { self.size.min_element() as i32 - 1 - y };
            x == place as i32 + (y + stretch) % 2 && (from_edge as f32) < depth
        })
    }
}
