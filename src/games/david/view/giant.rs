//! Goliath, put together from his parts so that they can move apart and fall as one.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use super::SHEET;
use crate::games::david::content::Act;
use crate::games::david::rules::{Giant, Guard};
use crate::gfx::{Camera, Canvas, Layer, SpriteScale, Stamp};
use crate::sim::siege::ballistic;
use crate::time::Ticks;

/// He sways this long after the last stone, and is on the ground by `CRASH`.
const SWAYING: Ticks = Ticks::seconds(0.6);
pub const CRASH: Ticks = Ticks::seconds(1.6);

/// Turns a world offset into one in pixels.
const UP: Vec2 = Vec2::new(1.0, -1.0);

/// The frames of `goliath_head`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HeadFrame {
    Helmeted,
    Bare,
    Struck,
    OutCold,
}

#[derive(Clone, Copy)]
pub struct Pose {
    face: HeadFrame,
    guard: Guard,
    step: usize,
    act: Act,
    has_spear: bool,
    /// Radians, anticlockwise: he falls on his back.
    lean: f32,
    /// How long ago his helmet was knocked off, while it may still be in the air.
    unhelmed: Option<Ticks>,
}

impl Pose {
    pub const PROUD: Self = Self {
        face: HeadFrame::Helmeted,
        guard: Guard::Down,
        step: 0,
        act: Act::Stand,
        has_spear: true,
        lean: 0.0,
        unhelmed: None,
    };
    pub const FALLEN: Self = Self { face: HeadFrame::OutCold, lean: -FRAC_PI_2, ..Self::PROUD };

    pub fn of(giant: Giant) -> Self {
        let fall = (giant.since_wound - SWAYING).share_of(CRASH - SWAYING);
        let face = match giant.wounds {
            0 => HeadFrame::Helmeted,
            _ if giant.has_fallen() && fall >= 1.0 => HeadFrame::OutCold,
            _ if giant.has_fallen() || matches!(giant.act(), Act::Reel | Act::Stagger) => {
                HeadFrame::Struck
            }
            _ => HeadFrame::Bare,
        };
        Self {
            face,
            guard: giant.guard(),
            unhelmed: Some(giant.since_wound).filter(|&time| giant.wounds == 1 && time < CRASH),
            step: match giant.act() {
                Act::Stride | Act::Charge => giant.age.frame(11),
                act => usize::from(act == Act::Stagger),
            },
            act: giant.act(),
            has_spear: giant.spear().is_none(),
            lean: if giant.has_fallen() { -FRAC_PI_2 * fall.powi(3) } else { 0.0 },
        }
    }
}

pub fn draw(canvas: &mut Canvas, feet: Vec2, scale: SpriteScale, pose: Pose, time: Ticks) {
    canvas.set_layer(Layer::Actor);
    let is_upright = pose.lean == 0.0;
    let breath = f32::from(is_upright && time.frame(45) % 2 == 1);
    let shield = match pose.guard {
        Guard::Down if pose.act == Act::Stagger => Vec2::new(-10.0, 0.0),
        Guard::Down => Vec2::new(-7.0, 6.0 + breath),
        Guard::Rising => Vec2::new(-8.0, 11.0 + (time.frame(4) % 2) as f32),
        Guard::Up => Vec2::new(-6.0, 19.0),
    };
    let is_dazed = pose.act == Act::Stagger;
    let head = match pose.face {
        _ if is_dazed => Vec2::new((time.frame(10) % 3) as f32, 17.0),
        HeadFrame::Struck => Vec2::new(2.0, 18.0 - breath),
        _ => Vec2::new(1.0, 18.0 - breath),
    };
    let is_aiming = pose.act == Act::WindUp;
    let place = |offset: Vec2| feet.round() + (offset * UP).round() * scale.factor();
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
        if name == "goliath_spear" && (is_aiming || !pose.has_spear) {
            continue;
        }
        let turned = heel + Vec2::from_angle(pose.lean).rotate(offset - heel);
        scale.draw(canvas, SHEET.frame(name, frame), place(turned), Stamp::FEET.turned(pose.lean));
    }
    if is_aiming {
        let shake = (time.frame(5) % 2) as f32;
        scale.draw(canvas, SHEET.get("goliath_arm"), place(Vec2::new(7.0, 16.0)), Stamp::FEET);
        scale.draw(
            canvas,
            SHEET.get("javelin"),
            place(Vec2::new(3.0 + shake, 30.0)),
            Stamp::CENTRE,
        );
    }
    for star in (0..3).filter(|_| is_dazed) {
        let round =
            Vec2::from_angle(time.as_seconds() * 5.0 + star as f32 * 2.1) * Vec2::new(7.0, 1.5);
        scale.draw(
            canvas,
            SHEET.get("twinkle"),
            place(round + Vec2::new(1.0, 30.0)),
            Stamp::CENTRE,
        );
    }
}

/// A spear on its way to David's head.
pub fn draw_spear(canvas: &mut Canvas, camera: Camera, giant: Giant, david: Vec2) {
    let Some((share, from)) = giant.spear() else { return };
    let point = |share: f32| {
        from.lerp(david + Vec2::new(6.0, 11.0), share) + Vec2::Y * 22.0 * share * (1.0 - share)
    };
    let heading = point(share) - point(share + 0.01);
    let stamp = Stamp::CENTRE.turned(libm::atan2f(heading.y, heading.x));
    canvas.set_layer(Layer::Actor);
    SpriteScale::within(camera.scale()).draw(
        canvas,
        SHEET.get("javelin"),
        camera.project(point(share)),
        stamp,
    );
}
