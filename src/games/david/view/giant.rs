//! Goliath, put together from his parts so that they can move apart and fall as one.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::SHEET;
use crate::games::david::rules::{Giant, Guard};
use crate::gfx::{Canvas, Layer, SpriteScale, Stamp};
use crate::sim::siege::ballistic;
use crate::time::Ticks;

/// He sways this long after the last stone, and is on the ground by `CRASH`.
const SWAYING: Ticks = Ticks::seconds(0.6);
pub const CRASH: Ticks = Ticks::seconds(1.6);

/// Turns a world offset into one in pixels.
const UP: Vec2 = Vec2::new(1.0, -1.0);

/// The frames of `goliath_head`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Helmeted,
    Bare,
    Struck,
    OutCold,
}

#[derive(Clone, Copy)]
pub struct Pose {
    face: Face,
    guard: Guard,
    step: usize,
    /// Radians, anticlockwise: he falls on his back.
    lean: f32,
    /// How long ago his helmet was knocked off, while it may still be in the air.
    unhelmed: Option<Ticks>,
}

impl Pose {
    pub const PROUD: Self =
        Self { face: Face::Helmeted, guard: Guard::Down, step: 0, lean: 0.0, unhelmed: None };
    pub const FALLEN: Self = Self { face: Face::OutCold, lean: -FRAC_PI_2, ..Self::PROUD };

    pub fn of(giant: Giant) -> Self {
        let fall = (giant.since_wound - SWAYING).share_of(CRASH - SWAYING);
        let face = match giant.wounds {
            0 => Face::Helmeted,
            _ if giant.has_fallen() && fall >= 1.0 => Face::OutCold,
            _ if giant.has_fallen() || giant.is_reeling() => Face::Struck,
            _ => Face::Bare,
        };
        Self {
            face,
            guard: giant.guard(),
            unhelmed: Some(giant.since_wound).filter(|&time| giant.wounds == 1 && time < CRASH),
            step: if giant.is_striding() { giant.since_wound.frame(11) } else { 0 },
            lean: if giant.has_fallen() { -FRAC_PI_2 * fall.powi(3) } else { 0.0 },
        }
    }
}

pub fn draw(canvas: &mut Canvas, feet: Vec2, scale: SpriteScale, pose: Pose, time: Ticks) {
    canvas.set_layer(Layer::Actor);
    let is_upright = pose.lean == 0.0;
    let breath = f32::from(is_upright && time.frame(45) % 2 == 1);
    let shield = match pose.guard {
        Guard::Down => Vec2::new(-7.0, 6.0 + breath),
        Guard::Rising => Vec2::new(-8.0, 11.0 + (time.frame(4) % 2) as f32),
        Guard::Up => Vec2::new(-6.0, 19.0),
    };
    let head = Vec2::new(if pose.face == Face::Struck { 2.0 } else { 1.0 }, 18.0 - breath);
    let parts = [
        ("goliath_body", pose.step, Vec2::ZERO),
        ("goliath_spear", 0, Vec2::new(7.0, 2.0)),
        ("goliath_head", pose.face as usize, head),
        ("goliath_shield", 0, shield),
    ];
    if let Some(seconds) = pose.unhelmed.map(Ticks::as_seconds) {
        let at = ballistic(Vec2::new(2.0, 28.0), Vec2::new(22.0, 26.0), seconds) * UP;
        let stamp = Stamp::CENTRE.turned(-7.0 * seconds);
        scale.draw(canvas, SHEET.get("goliath_helmet"), feet + at * scale.factor(), stamp);
    }
    // He pivots on his heel.
    let heel = Vec2::new(3.0, 0.0);

    for (name, frame, offset) in parts {
        let turned = heel + Vec2::from_angle(pose.lean).rotate(offset - heel);
        let at = feet.round() + (turned * UP).round() * scale.factor();
        scale.draw(canvas, SHEET.frame(name, frame), at, Stamp::FEET.turned(pose.lean));
    }
}
