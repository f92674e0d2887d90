//! What every part of a frame is drawn with.

use glam::{IVec2, Vec2};

use super::art::Art;
use crate::gfx::{Camera, Canvas, Layer, Paint, Sprite, Stamp};
use crate::sim::platform::Side;
use crate::time::Ticks;

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub camera: Camera,
    pub art: Art<'a>,
    pub time: Ticks,
}

impl<'a> Painter<'a> {
    /// A frame of someone, from their small art if they have any and the pixels call for it.
    pub fn figure(&self, name: &str, frame: usize) -> Option<&'a Sprite> {
        let small = self.is_small().then(|| self.art.frame(&format!("{name}.small"), frame));
        small.flatten().or_else(|| self.art.frame(name, frame))
    }

    pub fn put(&mut self, sprite: Option<&Sprite>, at: Vec2, stamp: Stamp) {
        if let Some(sprite) = sprite {
            self.canvas.sprite(sprite, self.camera.snap(at), stamp);
        }
    }

    /// Draws the animation `name`, with `pace` ticks to a frame.
    pub fn play(&mut self, name: &str, pace: u32, at: Vec2, stamp: Stamp) {
        self.put(self.art.frame(name, self.time.frame(pace)), at, stamp);
    }

    /// Draws what is still above the floor of a sprite that has sunk by the share `depth`.
    pub fn put_sunk(&mut self, sprite: &Sprite, floor: Vec2, facing: Side, depth: f32) {
        let (size, feet) = (sprite.size(), self.camera.snap(floor));
        let corner = feet - IVec2::new(size.x / 2, (size.y as f32 * (1.0 - depth)).ceil() as i32);
        self.canvas.shade(corner, feet.with_x(corner.x + size.x), |pixel| {
            sprite.paint_at(mirrored(pixel - corner, size, facing))
        });
    }

    /// Whether a pixel is one dot, and so shares its cell's two colours with seven others.
    pub fn is_small(&self) -> bool {
        self.camera.viewport().dots_per_pixel() == 1
    }

    /// Cuts a dark rim out of whatever of the layer `least` or above would touch `sprite`.
    pub fn clear_round(&mut self, sprite: &Sprite, feet: Vec2, facing: Side, least: Layer) {
        let (size, reach) = (sprite.size(), 1 + i32::from(self.is_small()));
        let corner = self.camera.snap(feet) - size.with_x(size.x / 2);
        let covers = |texel| sprite.paint_at(mirrored(texel, size, facing)).is_some();
        self.canvas.set_layer(Layer::Backdrop);
        for texel in
            (-reach..size.y).flat_map(|y| (-reach..size.x + reach).map(move |x| IVec2::new(x, y)))
        {
            let mut around =
                (-reach..=reach).flat_map(|x| (0..=reach).map(move |y| IVec2::new(x, y)));
            if self.canvas.layer_at(corner + texel) >= Some(least)
                && around.any(|to| covers(texel + to))
            {
                self.canvas.plot(corner + texel, Paint::Ink);
            }
        }
        self.canvas.set_layer(Layer::Actor);
    }

    /// Says whether a point is within `margin` tiles of the picture.
    pub fn sight(&self, margin: f32) -> impl Fn(Vec2) -> bool + use<> {
        let (min, max) = self.camera.visible();
        move |at| at.cmpgt(min - margin).all() && at.cmplt(max + margin).all()
    }

    /// On and off in turn, or steadily on for a player who wants no flashes.
    pub fn blinks(&self, pace: u32) -> bool {
        self.canvas.look().reduced_motion || self.time.frame(pace).is_multiple_of(2)
    }
}

pub fn mirrored(texel: IVec2, size: IVec2, facing: Side) -> IVec2 {
    if facing == Side::Left { texel.with_x(size.x - 1 - texel.x) } else { texel }
}
