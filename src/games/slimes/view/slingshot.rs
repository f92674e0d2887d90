//! The slingshot, its bands, the aim guide, and the ammo that waits beside it.

use glam::Vec2;

use super::Art;
use super::actors::draw_ammo;
use crate::games::slimes::content::{Level, TUNING};
use crate::games::slimes::rules::{FreeFlight, Phase, Pull, Round};
use crate::gfx::siege::{draw_bead, draw_cord};
use crate::gfx::{Camera, Canvas, Layer, Paint, Stamp};
use crate::sim::siege::Ground;
use crate::time::Ticks;

/// The aim guide shows this many seconds of flight.
const GUIDE: f32 = 0.42;
const GUIDE_DOTS: u32 = 9;
/// How many shots wait in sight behind the sling.
const QUEUE: u32 = 2;
const TWANG: Ticks = Ticks(28);
/// From the mouth to each tip of the fork.
const TIP: Vec2 = Vec2::new(3.5, 0.5);

/// The sling as it is this tick.
#[derive(Clone, Copy)]
pub struct Sling {
    /// The last shot, and how long ago it left.
    pub released: Option<(Pull, Ticks)>,
    /// The colours that an outfit changes.
    pub paints: &'static [(Paint, Paint)],
}

impl Sling {
    pub fn draw(self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        let level = round.level();
        let (mouth, foot) = (level.sling, ground_under(level, level.sling.x));
        draw_frame(canvas, camera, mouth, foot, Stamp::TOP_LEFT.swapping(self.paints));

        let waiting = round.ammo().skip(usize::from(round.pull().is_some()));
        for (place, ammo) in (1..=QUEUE).zip(waiting) {
            let x = mouth.x + 0.5 - 6.0 * place as f32;
            let at = Vec2::new(x, ground_under(level, x) + TUNING.shot.radius);
            if (at.y - foot).abs() < 4.0 {
                draw_ammo(canvas, camera, ammo, at, Stamp::TOP_LEFT);
            }
        }

        let pouch = mouth + round.pull().map_or_else(|| self.slack(), Pull::offset);
        let band = if round.pull().is_some_and(|pull| pull.power() > 0.99) {
            Paint::Gold
        } else {
            Paint::Peach
        };
        for tip in [TIP, TIP * Vec2::new(-1.0, 1.0)] {
            draw_band(canvas, camera, mouth + tip, pouch, band);
        }
        if let Some((pull, ammo)) = round.pull().zip(round.ammo().next()) {
            draw_ammo(canvas, camera, ammo, pouch, Stamp::TOP_LEFT);
            draw_guide(canvas, camera, round, pull);
        } else if round.phase() != Phase::Won && round.score().ammo_used == 0 {
            draw_reach(canvas, camera, mouth);
        }
    }

    /// Where the empty pouch hangs, or swings to after a shot.
    fn slack(self) -> Vec2 {
        let swing = self.released.map_or(Vec2::ZERO, |(pull, since)| {
            let calm = 1.0 - since.share_of(TWANG);
            -pull.offset() * 0.6 * calm * calm * libm::cosf(since.0 as f32 * 0.7)
        });
        swing - Vec2::Y * 2.0
    }
}

/// The fork, with its mouth at `mouth`, on a post down to the height `foot`.
pub fn draw_frame(canvas: &mut Canvas, camera: Camera, mouth: Vec2, foot: f32, stamp: Stamp) {
    let art = Art::at(camera.scale());
    let (fork, post) = (art.frame("fork", 0), art.frame("post", 0));
    let top = camera.project(mouth + Vec2::Y);
    let bottom = camera.snap(mouth.with_y(foot)).y.min(canvas.size().y);
    let neck = top + Vec2::Y * art.size_of(fork).y as f32;
    canvas.set_layer(Layer::Actor);
    for y in (neck.y as i32).max(0)..=bottom {
        art.stand(canvas, post, neck.with_y(y as f32), stamp);
    }
    art.stand(canvas, fork, neck, stamp);
}

fn ground_under(level: &Level, x: f32) -> f32 {
    Ground::land_at(&level.ground, x, level.size.x).unwrap_or(0.0).max(0.0)
}

/// Dots would blank out the fork's own pixels, so the band hides behind it.
fn draw_band(canvas: &mut Canvas, camera: Camera, from: Vec2, to: Vec2, paint: Paint) {
    canvas.set_layer(if camera.scale() < 1.5 { Layer::Terrain } else { Layer::Actor });
    draw_cord(canvas, camera, [from, to], 0.5, &[paint]);
}

fn draw_guide(canvas: &mut Canvas, camera: Camera, round: &Round, pull: Pull) {
    if pull.is_slack() {
        return;
    }
    canvas.set_layer(Layer::Actor);
    let launch = FreeFlight { pos: round.level().sling, vel: pull.velocity(round.level().power) };
    let next = |&flight: &FreeFlight| Some(round.foresee(flight, GUIDE / GUIDE_DOTS as f32));
    let flight = (0..=GUIDE_DOTS).zip(std::iter::successors(Some(launch), next));
    for (dot, FreeFlight { pos: at, .. }) in flight.skip(2) {
        let paint = if dot * 3 <= GUIDE_DOTS * 2 { Paint::White } else { Paint::Gold };
        draw_bead(canvas, camera, at, 0.9, legible(canvas, camera.project(at), paint));
    }
}

/// A light `paint`, or a dark one where the picture is too bright for it, as the sun is.
pub fn legible(canvas: &Canvas, at: Vec2, paint: Paint) -> Paint {
    let is_bright = |beneath: Paint| beneath.luma() > Paint::Coral.luma();
    if canvas.paint_at(at.floor().as_ivec2()).is_some_and(is_bright) {
        Paint::Crimson
    } else {
        paint
    }
}

/// The quarter circle in which the pouch can be drawn, as an invitation.
fn draw_reach(canvas: &mut Canvas, camera: Camera, mouth: Vec2) {
    canvas.set_layer(Layer::Terrain);
    for degrees in (0..=90).step_by(10) {
        let rim = Pull::aimed((degrees as f32).to_radians(), 1.0).offset();
        draw_bead(canvas, camera, mouth + rim, 0.4, Paint::Cream);
    }
}
