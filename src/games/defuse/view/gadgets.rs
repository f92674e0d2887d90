//! Each twist is a gadget on the bomb, and each tool has a picture.

use glam::{IVec2, ivec2};

use super::art::SPRITES;
use super::sampling::draw_sprite;
use crate::games::defuse::content::{BombTwist, BombTwists};
use crate::gfx::{Anchor, Canvas, Layer, Paint, Sprite};

/// The cells that an icon needs, before zoom.
pub const ICON: (u16, u16) = (11, 5);

pub fn gadget(twist: BombTwist, beat: usize) -> &'static Sprite {
    SPRITES.frame(twist.into(), beat)
}

/// Each with its place along the bomb's top, from -1 to 1.
pub fn arranged(twists: BombTwists) -> impl Iterator<Item = (BombTwist, i32)> {
    let places: &[i32] = match twists.len() {
        1 => &[0],
        2 => &[-1, 1],
        _ => &[-1, 0, 1],
    };
    twists.iter().zip(places.iter().copied())
}

/// `top` is the middle of the bomb's top.
pub fn draw_gadgets(canvas: &mut Canvas, top: IVec2, zoom: i32, twists: BombTwists, beat: usize) {
    let spacing = if twists.len() == 2 { 7 } else { 10 };
    for (twist, place) in arranged(twists) {
        let sprite = gadget(twist, beat);
        let foot = top + ivec2(place * spacing * zoom, 0);
        draw_sprite(canvas, sprite, foot - Anchor::Feet.within(sprite.size() * zoom), zoom, Some);
    }
}

/// A twist's or a tool's picture, as large as the canvas allows.
pub fn draw_icon(canvas: &mut Canvas, name: impl Into<&'static str>) {
    let sprite = SPRITES.get(name.into());
    let zoom = (canvas.size() / sprite.size()).min_element().max(1);
    canvas.clear(Paint::Dusk);
    canvas.set_layer(Layer::Actor);
    draw_sprite(canvas, sprite, (canvas.size() - sprite.size() * zoom) / 2, zoom, Some);
}
