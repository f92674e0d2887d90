//! An operator's parts, layered into a head and a torso that can be seen from three sides.

use glam::{IVec2, Vec2};
use serde::Deserialize;
use strum::VariantArray;

use super::palette_swap::PaletteSwap;
use super::parts::{self, Expression, Limbs, SpritePart};
use super::sampling::{draw_sprite, smooths};
use crate::games::defuse::content::{Appearance, Slot};
use crate::gfx::{Canvas, Layer, Paint, Sprite, Viewport};
use crate::term::ColorDepth;

/// Every part is placed in a frame of this size.
pub const FRAME: IVec2 = IVec2::new(20, 30);
/// A portrait is the top of the frame, with a margin.
pub const PORTRAIT: IVec2 = IVec2::new(22, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Front,
    Right,
    Left,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyHalf {
    Head,
    Torso,
}

impl BodyHalf {
    /// The point of the frame that it is placed by, and turns about. Even numbers put the eyes
    /// among the pixels that are kept at half size.
    pub fn pivot(self) -> Vec2 {
        Vec2::new(10.0, if self == Self::Head { 12.0 } else { 24.0 })
    }
}

/// Where a section is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub section: BodyHalf,
    pub facing: Facing,
    pub pixel: Vec2,
    pub scale: f32,
    /// Anticlockwise, in radians.
    pub angle: f32,
}

impl Placement {
    pub fn upright(section: BodyHalf, facing: Facing, pixel: Vec2, scale: f32) -> Self {
        Self { section, facing, pixel, scale, angle: 0.0 }
    }

    pub fn bounds(self) -> (IVec2, IVec2) {
        let reach = if self.angle == 0.0 { Vec2::new(11.0, 13.0) } else { Vec2::splat(16.0) };
        let reach = reach * self.scale + 2.0;
        ((self.pixel - reach).as_ivec2(), (self.pixel + reach).as_ivec2())
    }
}

/// One of a figure's own colours, or a fixed one.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tint {
    UpperArm,
    Forearm,
    Legs,
    Shoes,
    Skin,
    Paint(Paint),
}

pub struct Figure {
    parts: Vec<(Slot, &'static SpritePart)>,
    colours: PaletteSwap,
    hairline: i32,
    limbs: Limbs,
}

impl Figure {
    pub fn new(appearance: Appearance, mood: Expression) -> Self {
        let worn = |&slot: &Slot| (slot, parts::worn(appearance, slot, mood));
        let parts: Vec<_> = Slot::VARIANTS.iter().map(worn).collect();
        let all = || parts.iter().map(|(_, part)| part);
        let colours =
            all().fold(PaletteSwap::default(), |colours, part| colours.and(&part.colours));
        let limbs = all().find_map(|part| part.limbs).unwrap_or_default();
        let hairline = all().map(|part| part.covers).max().unwrap_or(0);
        Self { parts, colours, hairline, limbs }
    }

    pub fn paint(&self, tint: Tint) -> Paint {
        self.colours.of(match tint {
            Tint::UpperArm => self.limbs.upper_arm,
            Tint::Forearm => self.limbs.forearm,
            Tint::Legs => self.limbs.legs,
            Tint::Shoes => self.limbs.shoes,
            Tint::Skin => Paint::Peach,
            Tint::Paint(paint) => return paint,
        })
    }

    /// The colour of each pixel of the screen that a section covers.
    pub fn shader(
        &self,
        placement: Placement,
        viewport: Viewport,
    ) -> impl Fn(IVec2) -> Option<Paint> + use<> {
        let Placement { section, facing, pixel, scale, angle } = placement;
        let (sprite, smooth) = (self.sprite(section, facing), smooths(viewport, scale));
        let (turn, origin) = (Vec2::from_angle(angle), pixel.round());
        let mirror = Vec2::new(if facing == Facing::Left { -1.0 } else { 1.0 }, 1.0);
        // A profile's pupil lies in an even column, which half size must keep too.
        let in_profile = matches!(facing, Facing::Right | Facing::Left);
        let pivot = section.pivot() - Vec2::X * f32::from(u8::from(in_profile));
        move |at| {
            sprite.sample(pivot + turn.rotate(at.as_vec2() + 0.5 - origin) * mirror / scale, smooth)
        }
    }

    /// The parts of one section, flattened into a whole frame.
    fn sprite(&self, section: BodyHalf, facing: Facing) -> Sprite {
        let is_torso = section == BodyHalf::Torso;
        let parts =
            self.parts.iter().rev().filter(|(slot, _)| is_torso == (*slot == Slot::Clothing));
        let turned = parts.clone().map(|&(slot, part)| match facing {
            Facing::Front => (slot, &part.front),
            Facing::Right | Facing::Left => (slot, &part.side),
            Facing::Back => (slot, &part.back),
        });
        let behind = parts.filter(|_| facing == Facing::Front).map(|(s, part)| (*s, &part.behind));
        let layers: Vec<_> = turned.chain(behind).filter(|(_, patch)| patch.is_some()).collect();
        Sprite::from_fn(FRAME, |at| {
            let mut shown =
                layers.iter().filter(|(slot, _)| *slot != Slot::Hair || at.y >= self.hairline);
            shown.find_map(|(_, patch)| patch.as_ref()?.paint_at(at)).map(|p| self.colours.of(p))
        })
    }

    /// Head and torso, each seen from its own side, with the frame's top left at `corner`.
    pub fn bust(&self, canvas: &mut Canvas, corner: IVec2, zoom: i32, facings: [Facing; 2]) {
        let [head, torso] =
            [self.sprite(BodyHalf::Head, facings[0]), self.sprite(BodyHalf::Torso, facings[1])];
        let body = |at: IVec2| head.paint_at(at - 1).or_else(|| torso.paint_at(at - 1));
        let bust = Sprite::from_fn(FRAME + 2, outlined(body, 1));
        canvas.set_layer(Layer::Actor);
        draw_sprite(canvas, &bust, corner - zoom, zoom, Some);
        if canvas.look().depth == ColorDepth::Mono {
            // Hair and clothes are hatched, or the whole bust would be one white shape.
            let face = [self.paint(Tint::Skin), self.colours.of(Paint::Coral), Paint::Ink];
            canvas.set_layer(Layer::Terrain);
            draw_sprite(canvas, &bust, corner - zoom, zoom, |p| (!face.contains(&p)).then_some(p));
        }
    }

    /// Fills a canvas, in the proportions of [`PORTRAIT`], with an identity photograph.
    pub fn portrait(&self, canvas: &mut Canvas, backing: Paint) {
        let size = canvas.size();
        let zoom = (size / PORTRAIT).min_element().max(1);
        canvas.clear(backing);
        canvas.disc(size.as_vec2() / 2.0, size.min_element() as f32 / 2.0 - 0.5, backing.lighter());
        let corner = IVec2::new((size.x - FRAME.x * zoom) / 2, size.y - PORTRAIT.y * zoom);
        self.bust(canvas, corner, zoom, [Facing::Front; 2]);
    }
}

/// A shape with a dark line of that thickness round it, which lifts it off any background.
pub fn outlined(
    shape: impl Fn(IVec2) -> Option<Paint>,
    line: i32,
) -> impl Fn(IVec2) -> Option<Paint> {
    move |at| {
        let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
        let touches = || sides.into_iter().any(|side| shape(at + side * line).is_some());
        shape(at).or_else(|| touches().then_some(Paint::Ink))
    }
}
