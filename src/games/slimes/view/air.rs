//! Winds, portals and balloons.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::games::slimes::content::{Piece, Portal, TUNING, Wind};
use crate::gfx::siege::draw_cord;
use crate::gfx::{Camera, Canvas, Layer, Paint, noise};
use crate::sim::siege::BodyState;
use crate::time::Ticks;

/// Square units of wind to each streak, and the most that one wind has.
const STREAK_ROOM: f32 = 100.0;
const MOST_STREAKS: f32 = 36.0;
const STREAK_LENGTH: f32 = 4.0;
/// From light to dark, for each portal of a level in turn.
const PORTAL_PAINTS: [[Paint; 3]; 4] = [
    [Paint::Mint, Paint::Jade, Paint::Teal],
    [Paint::Peach, Paint::Orange, Paint::Crimson],
    [Paint::Pink, Paint::Violet, Paint::Purple],
    [Paint::White, Paint::Sky, Paint::Blue],
];
pub const BALLOON_PAINTS: [Paint; 3] = [Paint::Cream, Paint::Orange, Paint::Red];

/// Streaks that blow through its box, faster in a stronger wind, and arrows that say which way.
pub fn draw_wind(canvas: &mut Canvas, camera: Camera, wind: &Wind, time: Ticks) {
    let Some(along) = wind.push.try_normalize() else { return };
    let seconds = if canvas.look().reduced_motion { 0.0 } else { time.as_seconds() };
    let blown = along * seconds * (6.0 + wind.push.length().sqrt() * 2.0);
    let streaks = (wind.size.element_product() / STREAK_ROOM).clamp(3.0, MOST_STREAKS) as i32;
    canvas.set_layer(Layer::Terrain);
    for streak in 0..streaks {
        // Evenly spaced across the wind, so that its box can be made out.
        let lane = (streak as f32 + 0.5) / streaks as f32;
        let start = if along.x.abs() > along.y.abs() {
            Vec2::new(noise(streak, 11), lane)
        } else {
            Vec2::new(lane, noise(streak, 11))
        };
        let head =
            (start * wind.size + blown * (0.8 + 0.4 * noise(streak, 12))).rem_euclid(wind.size);
        let tail = (head - along * STREAK_LENGTH).clamp(Vec2::ZERO, wind.size);
        draw_cord(canvas, camera, [wind.at + tail, wind.at + head], 0.37, &[Paint::Ice]);
    }
    let arrow = match (along.x.abs() > along.y.abs(), along.x > 0.0, along.y > 0.0) {
        (true, true, _) => "▶",
        (true, false, _) => "◀",
        (false, _, true) => "▲",
        (false, _, false) => "▼",
    };
    let arrows = arrow.repeat(1 + (wind.push.length() / 30.0).min(2.0) as usize);
    canvas.label(camera.project(wind.at + wind.size * Vec2::new(0.5, 0.75)), arrows, Paint::White);
}

/// The mouth is a whirl, and the exit a ring with an arrow. Where there are several, a letter
/// pairs them.
pub fn draw_portals(canvas: &mut Canvas, camera: Camera, portals: &[Portal], time: Ticks) {
    let radius = TUNING.portal.radius * camera.scale();
    let rim = camera.scale().max(1.0);
    let spin = time.frame(6) as f32 / 12.0;
    for ((portal, [light, middle, dark]), name) in portals.iter().zip(PORTAL_PAINTS).zip('A'..) {
        let [mouth, exit] = [portal.from, portal.to].map(|end| camera.project(end).floor() + 0.5);
        canvas.set_layer(Layer::Backdrop);
        canvas.fine_line(mouth, exit, 7, middle);
        canvas.set_layer(Layer::Actor);
        canvas.shade_around(mouth, radius, |offset| {
            let (turn, out) = (libm::atan2f(offset.y, offset.x) / TAU, offset.length() / radius);
            let is_arm = (turn * 2.0 + out * 1.2 + spin).rem_euclid(1.0) < 0.45;
            match () {
                () if out > 1.0 => None,
                () if offset.length() > radius - rim => Some(light),
                () if out < 0.25 => Some(Paint::Ink),
                () => Some(if is_arm { middle } else { dark.darker() }),
            }
        });
        canvas.shade_around(exit, radius, |offset| {
            let depth = radius - rim - offset.length();
            let turn = libm::atan2f(offset.y, offset.x) / TAU;
            let is_lit = (turn * 3.0 - spin).rem_euclid(1.0) < 0.5;
            let ring = if is_lit { light } else { middle };
            (depth >= 0.0).then_some(if depth < rim { ring } else { Paint::Night })
        });
        if let Some(heading) = portal.direction() {
            let tip = portal.to + heading * (TUNING.portal.radius + 2.0);
            let barb = |side: f32| tip - heading * 2.0 + heading.perp() * side * 2.0;
            for from in [portal.to, barb(1.0), barb(-1.0)] {
                draw_cord(canvas, camera, [from, tip], 1.0, &[light]);
            }
        }
        if portals.len() > 1 {
            [mouth, exit].into_iter().for_each(|end| canvas.label(end, name, Paint::White));
        }
    }
}

pub fn draw_balloon(canvas: &mut Canvas, camera: Camera, balloon: &BodyState<Piece>) {
    let [shine, skin, shadow] = BALLOON_PAINTS;
    let radius = balloon.shape.size.x / 2.0 * camera.scale();
    let centre = (camera.project(balloon.pos) - radius + 0.4).floor() + radius;
    canvas.set_layer(Layer::Actor);
    canvas.shade_around(centre, radius * 1.4, |offset| {
        let unit = offset / radius;
        // It narrows towards its knot.
        let egg = unit * Vec2::new(1.0 + 0.2 * unit.y.max(0.0), 1.0);
        match () {
            () if (1.0..1.3).contains(&unit.y) && unit.x.abs() < unit.y - 0.85 => Some(shadow),
            () if egg.length() > 1.0 => None,
            () if (unit + 0.4).length() < 0.27 => Some(shine),
            () if (unit + 0.25).length() > 1.0 => Some(shadow),
            () => Some(skin),
        }
    });
}
