//! The whirl, its power and its tangent, and the rocks that wait their turn.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2};

use super::draw_figure;
use super::figures::draw_rock;
use crate::games::david::content::{Level, TUNING};
use crate::games::david::rules::{Phase, Round, WhirlState};
use crate::games::sling::Rules;
use crate::gfx::siege::{draw_bead, draw_cord};
use crate::gfx::{Camera, Canvas, Layer, Paint, SpriteScale, Stamp};
use crate::time::Ticks;

/// The next rock takes this long to hop from the row to the sling.
const HOP: Ticks = Ticks(18);
const GAUGE_LENGTH: f32 = 20.0;
/// The guide shows only while the throw would go somewhere useful, in degrees.
const FORWARD: std::ops::Range<f32> = -40.0..100.0;
const RELEASE_ARC: std::ops::Range<f32> = -16.0..60.0;
const BEAD_SPACING: f32 = 0.05;

/// Cooler for a lob, and hotter for all that the sling can give.
pub fn power_paint(power: f32) -> Paint {
    match power {
        _ if power < TUNING.whirl.least_spin / TUNING.whirl.most_spin => Paint::Ash,
        ..0.65 => Paint::Lime,
        ..0.85 => Paint::Gold,
        ..0.98 => Paint::Orange,
        _ => Paint::Red,
    }
}

/// Streaks that go round at the true spin, behind a stone that is shown slowed.
fn draw_streaks(canvas: &mut Canvas, centre: Vec2, radius: f32, turned: f32, power: f32) {
    let dots = (power * power * radius * 2.2) as u32;
    for start in [turned, turned + PI] {
        for dot in 0..dots {
            let angle = start - dot as f32 / radius;
            let paint = if dot < dots / 2 { Paint::White } else { power_paint(power) };
            canvas.plot((centre + Vec2::from_angle(angle) * radius).floor().as_ivec2(), paint);
        }
    }
}

/// For a picture outside a level.
pub fn draw_whirling_david(canvas: &mut Canvas, feet: Vec2, scale: SpriteScale, time: Ticks) {
    let radius = TUNING.whirl.radius * scale.factor();
    let turned = time.as_seconds() * TUNING.whirl.most_spin;
    let hand = feet + Level::RAISED_HAND * Vec2::new(1.0, -1.0) * scale.factor();
    let stone = hand + Vec2::from_angle(turned) * radius;
    draw_streaks(canvas, hand, radius, turned, 0.9);
    canvas.line(hand, stone, Paint::Wood);
    draw_figure(canvas, scale, ("smooth", 0), stone, Stamp::CENTRE);
    draw_figure(canvas, scale, ("david_whirl", time.frame(16)), feet, Stamp::FEET);
}

/// What lies behind David and the camp: the ring, and the start of the flight.
pub fn draw_whirl(canvas: &mut Canvas, camera: Camera, round: &Round, turned: f32) {
    let (Phase::Spinning, Some((rock, _))) = (round.phase(), round.loaded()) else { return };
    let swing = round.whirl().now();
    let centre = camera.project(round.level().sling());
    let radius = TUNING.whirl.radius * camera.scale();
    draw_ring(canvas, centre, radius);
    canvas.set_layer(Layer::Actor);
    if !canvas.look().reduced_motion {
        draw_streaks(canvas, centre, radius, turned % TAU, swing.power());
    }
    let paints = match round.camp().giant {
        Some(giant) if giant.expects(swing) => [Paint::Steel; 2],
        _ => [Paint::White, power_paint(swing.power())],
    };
    let sling = (round.level().sling(), rock.tuning().pace);
    draw_guide(canvas, camera, swing, sling, round.level().guide, paints);
}

/// A pale band, brighter along the arc from which a stone flies at the camp.
pub(super) fn draw_ring(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let half_width = radius / 12.0 + 0.05;
    let reach = Vec2::splat(radius + half_width + 1.0);
    canvas.recolor((centre - reach).as_ivec2(), (centre + reach).as_ivec2(), |pixel, paint| {
        let offset = pixel.as_vec2() + 0.5 - centre;
        let aim = || libm::atan2f(-offset.x, -offset.y).to_degrees();
        match () {
            () if (offset.length() - radius).abs() > half_width => paint,
            () if RELEASE_ARC.contains(&aim()) => Paint::Cream,
            () => paint.lighter(),
        }
    });
}

/// The first `seconds` of the flight, from a sling's centre, of a rock with this pace.
pub(super) fn draw_guide(
    canvas: &mut Canvas,
    camera: Camera,
    swing: WhirlState,
    (centre, pace): (Vec2, f32),
    seconds: f32,
    paints: [Paint; 2],
) {
    let is_forward = FORWARD.contains(&swing.aim.to_degrees());
    let beads = if is_forward { (seconds / BEAD_SPACING).round() as usize } else { 2 };
    for bead in (1..=beads).filter(|_| swing.can_throw()) {
        let at = swing.flight(centre, pace, bead as f32 * BEAD_SPACING);
        draw_bead(canvas, camera, at, 0.9, paints[bead % 2]);
    }
}

pub fn draw_sling(canvas: &mut Canvas, camera: Camera, round: &Round) {
    if let Some((_, stone)) = round.loaded().filter(|_| !round.is_ducking()) {
        canvas.set_layer(Layer::Actor);
        draw_cord(
            canvas,
            camera,
            [round.level().sling(), stone],
            0.75_f32.min(2.0 / camera.scale()),
            &[Paint::Wood],
        );
    }
}

/// A bar in the earth under David, with a mark for the `last` throw's power.
pub fn draw_gauge(canvas: &mut Canvas, camera: Camera, round: &Round, last: Option<WhirlState>) {
    if round.loaded().is_none() {
        return;
    }
    let corner = camera.snap(round.level().david - Vec2::new(GAUGE_LENGTH / 2.0, 3.0));
    let size = (Vec2::new(GAUGE_LENGTH, 2.0) * camera.scale()).as_ivec2();
    let corner = corner.with_y(corner.y.min(canvas.size().y - size.y));
    let power = round.whirl().now().power();
    canvas.set_layer(Layer::Actor);
    canvas.rect(corner - 1, size + 2, Paint::Ink);
    canvas.shade(corner, corner + size, |pixel| {
        let share = (pixel.x - corner.x + 1) as f32 / size.x as f32;
        Some(if share <= power + 0.02 { power_paint(share) } else { Paint::Dusk })
    });
    if let Some(last) = last {
        let mark = camera.scale() as i32;
        let x = corner.x + (last.power() * size.x as f32).round() as i32 - 1;
        canvas.rect(IVec2::new(x, corner.y - mark), IVec2::splat(mark), Paint::White);
    }
}

/// The rock in the sling, and the row. The first of the row hops up as the sling comes ready.
pub fn draw_rocks(canvas: &mut Canvas, camera: Camera, round: &Round, time: Ticks) {
    let (level, rocks) = (round.level(), round.rocks().len() - round.rocks_paid());
    let hop = match round.phase() {
        _ if round.is_ducking() => 0.0,
        Phase::EmptySling => (round.age() + HOP - Round::RELOAD).share_of(HOP),
        Phase::Loaded | Phase::Spinning => 1.0,
        _ => 0.0,
    };
    let in_sling = level.sling() + round.whirl().now().offset();
    let widths = round.rocks().iter().map(|rock| (rock.tuning().radius * 2.0).ceil() + 1.0);
    let mut left = level.david.x + 5.0 - widths.clone().next().unwrap_or(0.0) * hop;
    canvas.set_layer(Layer::Actor);
    for (index, (&rock, width)) in round.rocks().iter().zip(widths).enumerate().take(rocks) {
        let in_row = place_in_row(level, left, width - 1.0);
        let arc = Vec2::Y * 40.0 * hop * (1.0 - hop);
        let at = if index == 0 { in_row.lerp(in_sling, hop) + arc } else { in_row };
        draw_rock(canvas, camera, rock, at, time);
        left += width;
    }
}

fn place_in_row(level: &Level, left: f32, diameter: f32) -> Vec2 {
    let x = left + diameter / 2.0;
    Vec2::new(x, level.land_at(x).unwrap_or(level.david.y).round() + diameter / 2.0)
}
