//! The first camp's lesson: a pale hand and sling make a throw, over and over, until the player
//! takes the real one up.

use std::f32::consts::TAU;

use glam::Vec2;

use super::draw_figure;
use super::whirl::{draw_guide, draw_ring};
use crate::games::david::content::TUNING;
use crate::games::david::rules::{Phase, Round, Whirl, WhirlState};
use crate::gfx::siege::{draw_bead, draw_cord};
use crate::gfx::{Camera, Canvas, Layer, Paint, SpriteScale, Stamp};
use crate::time::{DT, Ticks};

/// Where the pointer circles, from David's feet.
const CIRCLE: Vec2 = Vec2::new(20.0, 27.0);
const CIRCLE_RADIUS: f32 = 5.0;
const CIRCLE_TIME: Ticks = Ticks(40);
/// The whirl is shown for a while before a chance to throw is taken.
const LEAST_WHIRL: Ticks = Ticks::seconds(2.0);
const AFTER_THROW: Ticks = Ticks::seconds(1.6);
/// How near to an enemy's middle a throw must pass to be called on target.
const ON_TARGET: f32 = 4.5;

#[derive(Default)]
pub struct Lesson {
    whirl: Whirl,
    /// Of the whirl.
    age: Ticks,
    /// The throw, its time of flight, and the time since.
    thrown: Option<(WhirlState, f32, Ticks)>,
}

impl Lesson {
    fn is_on(round: &Round) -> bool {
        round.level().lesson && round.phase() == Phase::Loaded && !round.has_thrown()
    }

    pub fn tick(&mut self, round: &Round) {
        match &mut self.thrown {
            _ if !Self::is_on(round) => *self = Self::default(),
            Some((.., since)) if *since >= AFTER_THROW => *self = Self::default(),
            Some((.., since)) => since.count_up(),
            None => {
                self.age.count_up();
                self.whirl.step(TUNING.whirl.full_pace * DT);
                let swing = self.whirl.now();
                let hit = target_of(round, swing).filter(|_| self.age >= LEAST_WHIRL);
                self.thrown = hit.map(|(seconds, _)| (swing, seconds, Ticks::ZERO));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        if Self::is_on(round) {
            self.draw_throw(canvas, camera, round);
            self.draw_hand(canvas, camera, round.level().david + CIRCLE);
        } else if round.level().lesson && round.phase() == Phase::Spinning {
            // A hand needs a moment, so the call comes a little before the throw would be true.
            let swing = round.whirl().now();
            let soon = WhirlState { aim: swing.aim - 0.1, ..swing };
            if let Some((_, enemy)) = target_of(round, soon).or(target_of(round, swing)) {
                canvas.set_layer(Layer::Actor);
                canvas.label(camera.project(enemy + Vec2::new(-13.0, 0.0)), " NOW! ", Paint::Gold);
            }
        }
    }

    fn draw_throw(&self, canvas: &mut Canvas, camera: Camera, round: &Round) {
        let (centre, swing) = (round.level().sling(), self.whirl.now());
        let stone = match self.thrown {
            Some((swing, flight, since)) => {
                swing.flight(centre, 1.0, since.as_seconds().min(flight))
            }
            None => {
                draw_ring(canvas, camera.project(centre), TUNING.whirl.radius * camera.scale());
                canvas.set_layer(Layer::Actor);
                draw_cord(canvas, camera, [centre, centre + swing.offset()], 0.4, &[Paint::Ice]);
                centre + swing.offset()
            }
        };
        canvas.set_layer(Layer::Actor);
        let until = self.thrown.map_or(round.level().guide, |(_, flight, _)| flight);
        draw_guide(canvas, camera, swing, (centre, 1.0), until, [Paint::Ice, Paint::Sky]);
        let (scale, stamp) = (SpriteScale::within(camera.scale()), Stamp::CENTRE.solid(Paint::Ice));
        draw_figure(canvas, scale, ("smooth", 0), camera.project(stone), stamp);
    }

    fn draw_hand(&self, canvas: &mut Canvas, camera: Camera, centre: Vec2) {
        let turn = -TAU * self.age.0 as f32 / CIRCLE_TIME.0 as f32;
        let at = |back: f32| centre + Vec2::from_angle(turn + back) * CIRCLE_RADIUS;
        let is_held = self.thrown.is_none();
        for dot in (1..9).filter(|_| is_held) {
            draw_bead(canvas, camera, at(dot as f32 * 0.45), 0.9, Paint::White);
        }
        let (scale, pointer) =
            (SpriteScale::within(camera.scale()), ("pointer", usize::from(!is_held)));
        draw_figure(canvas, scale, pointer, camera.project(at(0.0)), Stamp::TOP_LEFT);
        let (words, paint) =
            if is_held { ("hold and circle", Paint::White) } else { ("let go!", Paint::Gold) };
        canvas.label(camera.project(centre + Vec2::new(19.0, 4.0)), format!(" {words} "), paint);
    }
}

/// When a free flight would meet an enemy, and where he is.
fn target_of(round: &Round, swing: WhirlState) -> Option<(f32, Vec2)> {
    let enemies: Vec<_> = round.camp().enemies().filter(|_| swing.can_throw()).collect();
    (0..40).map(|step| step as f32 * 0.025).find_map(|seconds| {
        let at = swing.flight(round.level().sling(), 1.0, seconds);
        enemies.iter().find(|it| it.pos.distance(at) < ON_TARGET).map(|enemy| (seconds, enemy.pos))
    })
}
