//! Goliath, put together from his parts so that they can move apart and fall as one.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2};

use super::SHEET;
use crate::games::david::rules::{Giant, Guard};
use crate::gfx::{Canvas, Layer, Stamp};
use crate::time::Ticks;

/// He sways this long after the last stone, and is on the ground by `CRASH`.
const SWAYING: Ticks = Ticks::seconds(0.6);
pub const CRASH: Ticks = Ticks::seconds(1.6);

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
    /// Radians, anticlockwise: he falls on his face.
    lean: f32,
}

impl Pose {
    pub const PROUD: Self = Self { face: Face::Helmeted, guard: Guard::Down, step: 0, lean: 0.0 };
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
            step: if giant.is_striding() { giant.since_wound.frame(11) } else { 0 },
            lean: if giant.has_fallen() { -FRAC_PI_2 * fall.powi(3) } else { 0.0 },
        }
    }
}

pub fn draw(canvas: &mut Canvas, feet: IVec2, scale: i32, pose: Pose, time: Ticks) {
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
    // He pivots on his heel, so that he ends up lying on the ground and not in it.
    let heel = Vec2::new(5.0, 0.0);
    canvas.set_layer(Layer::Actor);
    for (name, frame, offset) in parts {
        let turned = heel + Vec2::from_angle(pose.lean).rotate(offset - heel);
        let at = feet + (turned * Vec2::new(1.0, -1.0)).round().as_ivec2() * scale;
        canvas.sprite(SHEET.frame(name, frame), at, Stamp::FEET.scaled(scale).turned(pose.lean));
    }
}
