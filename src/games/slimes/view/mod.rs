//! One viewer's picture of a round: what it remembers from tick to tick, and the order of drawing.

mod actors;
mod art;
mod camera;
mod feedback;
mod sling;

pub use actors::{Pose, draw_slime_sprite, idle_pose, paint_of};
pub use art::{Art, BURSTS, Scenery};
pub use sling::draw_frame;

use glam::Vec2;

use self::actors::{draw_barrier, draw_boulder, draw_reticle, draw_shield, draw_shot, draw_slime};
use self::camera::Framing;
use self::feedback::{Feedback, Rubble};
use self::sling::{Sling, legible};
use crate::audio::Cue;
use crate::games::slimes::content::{Course, Level, Piece};
use crate::games::slimes::rules::{Event, Phase, Pull, Round};
use crate::gfx::siege::{draw_block, draw_ground, draw_rope};
use crate::gfx::{Camera, Canvas, Effects, Layer, Paint, Viewport};
use crate::sim::siege::Blast;
use crate::time::Ticks;

const TICKS_A_PATH_DOT: u32 = 2;
const SHOCKWAVE: Ticks = Ticks(16);
/// The sling creaks each time it is drawn back by another such share of its reach.
const CREAK: f32 = 0.2;

pub struct View {
    time: Ticks,
    effects: Effects,
    rubble: Rubble,
    framing: Framing,
    /// Of the latest shot.
    path: Vec<Vec2>,
    released: Option<(Pull, Ticks)>,
    shockwaves: Vec<(Blast, Ticks)>,
    creaks: Option<u32>,
    was_decided: bool,
}

impl View {
    pub fn new(level: &Level, seed: u64) -> Self {
        Self {
            time: Ticks::ZERO,
            effects: Effects::new(seed),
            rubble: Rubble::default(),
            framing: Framing::new(level),
            path: Vec::new(),
            released: None,
            shockwaves: Vec::new(),
            creaks: None,
            was_decided: false,
        }
    }

    pub fn camera(&self, viewport: Viewport) -> Camera {
        self.framing.camera(viewport)
    }

    pub fn close_up(&self, viewport: Viewport) -> Camera {
        self.framing.close_up(viewport)
    }

    /// Follows one step of the round, and returns its sounds.
    pub fn tick(&mut self, round: &Round, events: &[Event], pull: Option<Pull>) -> Vec<Cue> {
        self.time.count_up();
        self.effects.tick();
        self.rubble.tick(&mut self.effects);
        self.framing.tick(round, self.time, pull.is_some());
        self.shockwaves.retain(|&(_, began)| self.time - began < SHOCKWAVE);
        for event in events {
            match *event {
                Event::Fired(pull) => {
                    self.path.clear();
                    self.released = Some((pull, self.time));
                }
                Event::Exploded(blast) => self.shockwaves.push((blast, self.time)),
                _ => {}
            }
        }
        let mut feedback = Feedback {
            effects: &mut self.effects,
            rubble: &mut self.rubble,
            is_scoring: !self.was_decided,
        };
        let mut cues: Vec<_> = events.iter().filter_map(|event| feedback.show(event)).collect();
        for (thing, shot) in round.airborne() {
            feedback.trail(&thing, shot);
            if round.siege().time().0.is_multiple_of(TICKS_A_PATH_DOT) && !round.is_decided() {
                self.path.push(thing.pos);
            }
        }
        self.was_decided = round.is_decided();
        if round.phase() == Phase::Won {
            celebrate(&mut self.effects, self.time, self.framing.span());
        }
        cues.extend(self.creak(pull));
        cues
    }

    fn creak(&mut self, pull: Option<Pull>) -> Option<Cue> {
        let creaks = pull.map(|pull| (pull.power() / CREAK + 0.01) as u32);
        let is_tighter = creaks > std::mem::replace(&mut self.creaks, creaks);
        pull.filter(|_| is_tighter).map(|pull| Cue::new("stretch").pitch(0.8 + 0.7 * pull.power()))
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, round: &Round, pull: Option<Pull>) {
        let (level, siege) = (round.level(), round.siege());
        let scenery_scale = self.framing.home_scale(canvas.viewport());
        let scenery = Scenery::of(level.mood);
        scenery.draw_backdrop(canvas, camera, scenery_scale, self.time);
        let camera = self.effects.shaken(camera, canvas.look());
        self.draw_paths(canvas, camera, level);
        siege.ropes().for_each(|span| draw_rope(canvas, camera, span));
        round.slimes().for_each(|slime| draw_shield(canvas, camera, &slime));
        draw_ground(canvas, camera, &level.ground, level.size.x, scenery.soil);
        let released = self.released.map(|(pull, then)| (pull, self.time - then));
        Sling { pull, released }.draw(canvas, camera, round);

        // Debris goes behind what is alive.
        let mut things: Vec<_> = siege.everything().collect();
        things.sort_by_key(|thing| thing.fade.is_none());
        for thing in &things {
            match thing.kind {
                Piece::Block => draw_block(canvas, camera, thing),
                Piece::Slime { .. } => draw_slime(canvas, camera, thing, round, self.time),
                Piece::Barrier => draw_barrier(canvas, camera, thing),
                Piece::Shot(shot) => draw_shot(canvas, camera, thing, shot),
                Piece::Boulder(_) => draw_boulder(canvas, camera, thing),
            }
        }
        for (_, shot) in round.airborne() {
            if let Course::Seeking(id) = shot.course
                && let Some(slime) = siege.thing(id)
            {
                draw_reticle(canvas, camera, slime.pos);
            }
        }
        self.effects.draw(canvas, camera);
        // A ring shows how far each blast reached, with effects off too.
        for &(blast, began) in &self.shockwaves {
            let radius =
                blast.radius * ((self.time - began).share_of(SHOCKWAVE) * 2.0 + 0.3).min(1.0);
            canvas.fine_circle(camera.project(blast.at), radius * camera.scale(), 1, Paint::Cream);
        }
    }

    /// The last shot's path, and the barriers' tracks.
    fn draw_paths(&self, canvas: &mut Canvas, camera: Camera, level: &Level) {
        canvas.set_layer(Layer::Backdrop);
        for barrier in &level.barriers {
            for (from, to) in barrier.track().legs() {
                let [from, to] = [from, to].map(|offset| camera.project(barrier.centre() + offset));
                canvas.fine_line(from, to, 4, Paint::Pink);
            }
        }
        for &point in &self.path {
            let at = camera.project(point);
            canvas.dot(at, legible(canvas, at, Paint::White));
        }
    }
}

/// Now and then, a firework somewhere over `span`.
pub fn celebrate(effects: &mut Effects, time: Ticks, span: std::ops::Range<f32>) {
    const COLOURS: [[Paint; 3]; 3] = [
        [Paint::Cream, Paint::Gold, Paint::Orange],
        [Paint::White, Paint::Pink, Paint::Violet],
        [Paint::White, Paint::Mint, Paint::Jade],
    ];
    if time.0.is_multiple_of(24) {
        let at = Vec2::new(effects.random().between(span), effects.random().between(16.0..34.0));
        effects.spray(&BURSTS.firework, at, Vec2::Y, &COLOURS[time.frame(24) % COLOURS.len()]);
    }
}
