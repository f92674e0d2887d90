//! Draws attacks: first the warning, then the blow.

use glam::{IVec2, Vec2};

use super::foes::mark_floor;
use super::{Painter, SCALE};
use crate::games::semoga::content::{AttackLook, AttackOrigin, Trajectory};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::components::{Caster, Strike};
use crate::gfx::{Canvas, Layer, Paint, Stamp, noise};
use crate::sim::platform::{Side, Walker};
use crate::time::Ticks;

/// How long a spike takes to come up.
const THRUST_UP: Ticks = Ticks(5);

/// A strike's box, in pixels.
#[derive(Clone, Copy)]
struct StrikeBox {
    min: IVec2,
    max: IVec2,
    facing: Side,
}

impl StrikeBox {
    /// Asks `shader` for each pixel, placed from -1 to 1 with x ahead and y up.
    fn shade(self, canvas: &mut Canvas, shader: impl Fn(Vec2) -> Option<Paint>) {
        let half = ((self.max - self.min).as_vec2() / 2.0).max(Vec2::splat(0.5));
        let (middle, axes) = (self.min.as_vec2() + half, Vec2::new(self.facing.sign(), -1.0));
        canvas.shade(self.min, self.max, |at| shader((at.as_vec2() + 0.5 - middle) / half * axes));
    }
}

pub fn draw(painter: &mut Painter, world: &World) {
    painter.canvas.set_layer(Layer::Actor);
    world.each::<(&Walker, &Strike, &Caster)>(|(body, strike, caster)| {
        let bounds = body.bounds();
        let frame = StrikeBox {
            min: painter.camera.snap(Vec2::new(bounds.mins.x, bounds.maxs.y)),
            max: painter.camera.snap(Vec2::new(bounds.maxs.x, bounds.mins.y)),
            facing: caster.facing,
        };
        match strike.live_for() {
            Some(age) => draw_blow(painter, body, strike, frame, age),
            None if strike.delay.is_zero() => draw_warning(painter, body, strike, frame),
            None => {}
        }
    });
}

fn draw_warning(painter: &mut Painter, body: &Walker, strike: &Strike, frame: StrikeBox) {
    let attack = strike.attack;
    let is_imminent = strike.age.share_of(attack.warning) > 0.6;
    let paint = if is_imminent && painter.blinks(3) { Paint::White } else { attack.paint };
    let (min, max) = (frame.min.as_vec2(), frame.max.as_vec2() - 0.5);
    let gap = if is_imminent { 1 } else { 3 };
    match &attack.shape {
        AttackLook::Sprite(name) if attack.flight == Trajectory::Falling => {
            let tremble = Vec2::X * f32::from(u8::from(painter.blinks(3))) / SCALE;
            painter.play(name, 6, body.centre() + tremble, Stamp::CENTRE);
            if attack.aim == AttackOrigin::Overhead {
                let top = painter.camera.project(body.feet) + Vec2::Y * 3.0;
                painter.canvas.fine_line(top, top + Vec2::Y * 25.0, 5, paint);
            }
        }
        AttackLook::Sprite(name) => {
            let stamp = Stamp::CENTRE.flipped(frame.facing == Side::Left);
            painter.play(name, 6, body.centre(), stamp.solid(painter.blinks(6).then_some(paint)));
        }
        AttackLook::Spike(_) => mark_floor(painter, body.feet, body.size.x + 0.5),
        AttackLook::Blaze => {
            mark_floor(painter, body.feet, body.size.x);
            draw_flames(painter, frame, strike.age.share_of(attack.warning) * 0.45);
        }
        _ if body.size.y > body.size.x => {
            painter.canvas.fine_line(min, max.with_x(min.x), gap, paint);
            painter.canvas.fine_line(min.with_x(max.x), max, gap, paint);
            mark_floor(painter, body.feet, body.size.x);
        }
        _ => {
            painter.canvas.fine_line(min, max.with_y(min.y), gap, paint);
            painter.canvas.fine_line(min.with_y(max.y), max, gap, paint);
        }
    }
}

fn draw_blow(painter: &mut Painter, body: &Walker, strike: &Strike, frame: StrikeBox, age: Ticks) {
    let attack = strike.attack;
    let (paint, spent) = (attack.paint, age.share_of(attack.life));
    let core = |is_core: bool| Some(if is_core { Paint::White } else { paint });
    match &attack.shape {
        AttackLook::Sprite(name) => {
            let Vec2 { x, y } = strike.velocity;
            let points = attack.aim == AttackOrigin::AtTarget && y.abs() > x.abs() * 0.3;
            let angle = if points { libm::atan2f(y * x.signum(), x.abs()) } else { 0.0 };
            painter.play(name, 5, body.centre(), Stamp::CENTRE.flipped(x < 0.0).turned(angle));
        }
        AttackLook::Spike(name) => {
            let Some(sprite) = painter.art.frame(name, painter.time.frame(8)) else { return };
            let out = age.min(attack.life - age + Ticks(1)).share_of(THRUST_UP);
            painter.put_sunk(sprite, body.feet, frame.facing, 1.0 - out);
        }
        // A crescent that sweeps down, and thins as it goes.
        AttackLook::Arc => frame.shade(painter.canvas, |at| {
            let outer = Vec2::new((at.x + 1.0) / 2.0, at.y).length();
            let inner = Vec2::new((at.x + 1.0) / (1.25 + spent * 0.6), at.y * 0.95).length();
            let is_swept = at.y > 0.2 - spent * 3.0 && at.y < 2.0 - spent * 2.0;
            core(outer > 0.88).filter(|_| outer < 1.02 && inner > 1.0 && is_swept)
        }),
        AttackLook::Whirl => frame.shade(painter.canvas, |at| {
            let is_swept = at.normalize_or_zero().dot(Vec2::from_angle(spent * 6.3)).abs() > 0.45;
            core(at.length() > 0.92).filter(|_| (0.8..1.02).contains(&at.length()) && is_swept)
        }),
        AttackLook::Thrust => {
            let (centre, ahead) = (painter.camera.project(body.centre()), frame.facing.sign());
            let tip = centre + Vec2::X * ahead * body.size.x * SCALE / 2.0;
            let tail = tip - Vec2::X * ahead * body.size.x * SCALE * 0.7 * (1.0 - spent);
            for aside in [-2.0, 2.0] {
                painter.canvas.line(
                    tail + Vec2::Y * aside,
                    tip + Vec2::new(-ahead * 3.0, aside),
                    paint,
                );
            }
            painter.canvas.line(tip - Vec2::X * ahead * 3.0, tip, Paint::White);
        }
        AttackLook::Tongue => frame.shade(painter.canvas, |at| {
            let tip = (1.0 - (spent * 2.0 - 1.0).powi(6)) * 2.0 - 1.0;
            (at.x < tip).then_some(if at.x > tip - 0.15 { Paint::Red } else { paint })
        }),
        AttackLook::Beam => frame.shade(painter.canvas, |at| {
            let across = if body.size.y > body.size.x { at.x } else { at.y }.abs();
            core(across < 0.45).filter(|_| across < 1.6 - spent)
        }),
        AttackLook::Bolt => draw_bolt(painter, frame, paint),
        AttackLook::Blaze => draw_flames(painter, frame, 1.2),
    }
}

fn draw_bolt(painter: &mut Painter, StrikeBox { min, max, .. }: StrikeBox, paint: Paint) {
    let salt = painter.time.frame(3) as u32;
    let joint = |step: i32| {
        let x = min.x as f32 + noise(step, salt) * (max.x - min.x - 1) as f32;
        Vec2::new(x, (max.y - 1 - step * 5) as f32)
    };
    for step in 0..(max.y - min.y) / 5 {
        painter.canvas.capsule(joint(step), joint(step + 1), 1.2, paint.darker());
        painter.canvas.line(joint(step), joint(step + 1), Paint::White);
    }
}

/// Tongues of fire that fill `share` of the frame's height.
fn draw_flames(painter: &mut Painter, StrikeBox { min, max, .. }: StrikeBox, share: f32) {
    let salt = painter.time.frame(5) as u32;
    for x in min.x.max(0)..max.x.min(painter.canvas.size().x) {
        let height = (max.y - min.y) as f32 * share * (0.45 + noise(x / 2, salt) * 0.65);
        for (part, paint) in [(1.0, Paint::Red), (0.7, Paint::Orange), (0.35, Paint::Cream)] {
            let rise = (height * part).round() as i32;
            painter.canvas.rect(IVec2::new(x, max.y - rise), IVec2::new(1, rise), paint);
        }
    }
}
