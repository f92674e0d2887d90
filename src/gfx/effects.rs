//! One viewer's particles, floating words, glows, shake and flash. Rules never read them.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::floating::{Floaters, Number};
use super::{Camera, Canvas, Layer, Look, Paint};
use crate::sim::{Random, Stream};
use crate::time::{DT, Ticks};

const MAX_PARTICLES: usize = 600;
const MAX_SHAKE_PIXELS: f32 = 3.0;
const SHAKE_DECAY: f32 = 0.86;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Grain {
    /// One dot.
    #[default]
    Spark,
    /// One pixel.
    Chip,
    /// A disc that shrinks, for smoke and fire.
    Puff,
}

/// A recipe for particles, in world units and seconds. Speed and life vary down to about half.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Burst {
    pub grain: Grain,
    pub count: u32,
    pub speed: f32,
    pub life: f32,
    /// Negative rises.
    pub gravity: f32,
    /// The share of its speed that a particle loses in a second.
    pub drag: f32,
    /// How far from the aim particles may fly, in radians; pi is all round.
    pub spread: f32,
    /// A puff's radius at first.
    pub radius: f32,
    /// The colours that a particle goes through; the first four are used.
    pub paints: Vec<Paint>,
}

impl Default for Burst {
    fn default() -> Self {
        Self {
            grain: Grain::Spark,
            count: 8,
            speed: 6.0,
            life: 0.5,
            gravity: 0.0,
            drag: 0.0,
            spread: std::f32::consts::PI,
            radius: 0.5,
            paints: vec![Paint::White],
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Life {
    age: Ticks,
    span: Ticks,
}

impl Life {
    fn new(span: Ticks) -> Self {
        Self { age: Ticks::ZERO, span }
    }

    /// False once it is over.
    fn advance(&mut self) -> bool {
        self.age.count_up();
        self.age < self.span
    }

    fn spent(self) -> f32 {
        self.age.share_of(self.span)
    }
}

#[derive(Clone, Debug)]
struct Particle {
    grain: Grain,
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    drag: f32,
    radius: f32,
    paints: [Paint; 4],
    life: Life,
}

#[derive(Clone, Debug)]
struct Glow {
    at: Vec2,
    radius: f32,
    life: Life,
}

#[derive(Clone, Debug)]
pub struct Effects {
    random: Random,
    particles: VecDeque<Particle>,
    floaters: Floaters,
    glows: Vec<Glow>,
    shake: f32,
    jolt: IVec2,
    flash: Ticks,
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed, Stream::Cosmetics),
            particles: VecDeque::new(),
            floaters: Floaters::default(),
            glows: Vec::new(),
            shake: 0.0,
            jolt: IVec2::ZERO,
            flash: Ticks::ZERO,
        }
    }

    /// The cosmetic stream, for a view's own whims.
    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// A burst aimed upwards.
    pub fn burst(&mut self, burst: &Burst, at: Vec2) {
        self.spray(burst, at, Vec2::Y, &burst.paints);
    }

    /// A burst with an aim and colours of its own.
    pub fn spray(&mut self, burst: &Burst, at: Vec2, aim: Vec2, paints: &[Paint]) {
        let used = paints.len().min(4);
        let paints = std::array::from_fn(|stage| {
            paints.get(stage * used / 4).copied().unwrap_or(Paint::White)
        });
        for _ in 0..burst.count.min(MAX_PARTICLES as u32) {
            let heading = Vec2::from_angle(self.random.spread(burst.spread))
                .rotate(aim.normalize_or(Vec2::Y));
            let velocity = heading * burst.speed * self.random.between(0.35..1.0);
            let life = Life::new(Ticks::seconds(burst.life * self.random.between(0.55..1.0)));
            let Burst { grain, gravity, drag, radius, .. } = *burst;
            let particle = Particle { grain, at, velocity, gravity, drag, radius, paints, life };
            self.particles.drain(..self.particles.len().saturating_sub(MAX_PARTICLES - 1));
            self.particles.push_back(particle);
        }
    }

    /// Words that float up. They are information, so they show with effects off too.
    pub fn say(&mut self, at: Vec2, text: impl Into<String>, paint: Paint) {
        self.floaters.say(at, text.into(), paint);
    }

    /// A number that floats up, or is added to one that does.
    pub fn add_up(&mut self, at: Vec2, number: Number) {
        self.floaters.add_up(at, number);
    }

    pub fn glow(&mut self, at: Vec2, radius: f32, lasts: Ticks) {
        self.glows.push(Glow { at, radius, life: Life::new(lasts) });
    }

    /// About 1 for a blow and 3 for an explosion.
    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels).min(MAX_SHAKE_PIXELS);
    }

    pub fn flash(&mut self, lasts: Ticks) {
        self.flash = self.flash.max(lasts);
    }

    /// Whether there is nothing left to show, now or on later ticks.
    pub fn are_over(&self) -> bool {
        let is_steady = self.jolt == IVec2::ZERO && self.shake < 0.5 && self.flash.is_zero();
        is_steady && self.particles.is_empty() && self.floaters.is_empty() && self.glows.is_empty()
    }

    pub fn tick(&mut self) {
        self.particles.retain_mut(|particle| {
            particle.velocity.y -= particle.gravity * DT;
            particle.velocity *= (1.0 - particle.drag * DT).max(0.0);
            particle.at += particle.velocity * DT;
            particle.life.advance()
        });
        self.floaters.tick();
        self.glows.retain_mut(|glow| glow.life.advance());
        self.flash.count_down();
        // Sideways only: a terminal shifts rows cheaply, but one pixel up or down repaints every cell.
        self.jolt = IVec2::X * self.shake.round() as i32 * if self.jolt.x > 0 { -1 } else { 1 };
        self.shake *= SHAKE_DECAY;
    }

    /// The camera to draw with. Aim with the steady one.
    pub fn shaken(&self, camera: Camera, look: Look) -> Camera {
        if look.allows_jolts() {
            camera.shifted(self.jolt * camera.viewport().detail())
        } else {
            camera
        }
    }

    /// Draws over the finished scene.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        canvas.set_layer(Layer::Actor);
        for glow in &self.glows {
            canvas.glow(
                camera.project(glow.at),
                glow.radius * camera.scale() * (1.0 - glow.life.spent().powi(2)),
            );
        }
        if canvas.look().effects {
            self.particles.iter().for_each(|particle| particle.draw(canvas, camera));
        }
        canvas.flash(self.flash.0.div_ceil(3).min(3) as i32);
        self.floaters.draw(canvas, camera);
    }
}

impl Particle {
    fn draw(&self, canvas: &mut Canvas, camera: Camera) {
        let (at, spent) = (camera.project(self.at), self.life.spent());
        let paint = self.paints[((spent * 4.0) as usize).min(3)];
        match self.grain {
            Grain::Spark => canvas.dot(at, paint),
            Grain::Chip => canvas.plot(at.floor().as_ivec2(), paint),
            Grain::Puff => canvas.disc(
                at,
                (self.radius * camera.scale() * (1.0 - spent * spent)).max(0.6),
                paint,
            ),
        }
    }
}
