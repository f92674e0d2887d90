//! An earlier run, played alongside: its shots are seen, and touch nothing.

use std::collections::VecDeque;

use glam::Vec2;
use ratatui::text::Line;

use super::rules::{Outcome, Rated};
use super::venue::Log;
use crate::gfx::siege::draw_bead;
use crate::gfx::{Camera, Canvas, Layer, Paint};
use crate::sim::siege::Role;
use crate::ui::{bold, span, thousands};

/// The paths of its shots stay, to be learnt from, up to this many dots.
const MOST_DOTS: usize = 240;
const TICKS_A_DOT: u32 = 4;
/// A shot that is slower has done its work.
const FLYING_SPEED: f32 = 15.0;

pub struct Ghost<R: Rated> {
    /// To race it again.
    pub log: Log<R>,
    round: R,
    commands: Box<dyn Iterator<Item = R::Command> + Send>,
    has_ended: bool,
    /// Each with the level of a daily that it was made in.
    dots: VecDeque<(usize, Vec2)>,
}

impl<R: Rated> Ghost<R> {
    /// `round` is the run's start.
    pub fn new(log: Log<R>, round: R) -> Self {
        let commands = Box::new(log.commands());
        Self { log, round, commands, has_ended: false, dots: VecDeque::new() }
    }

    pub fn step(&mut self) {
        let Some(command) = self.commands.next() else {
            self.has_ended = true;
            return;
        };
        let before = self.round.siege().time();
        self.round.step(command);
        let now = self.round.siege().time();
        if now != before && now.0.is_multiple_of(TICKS_A_DOT) {
            let (level, shots) = (self.round.levels_behind(), self.shots());
            self.dots.extend(shots.into_iter().map(|(at, _)| (level, at)));
            self.dots.drain(..self.dots.len().saturating_sub(MOST_DOTS));
        }
    }

    /// The place and radius of each that flies.
    fn shots(&self) -> Vec<(Vec2, f32)> {
        let things = self.round.siege().things().filter(|_| !self.has_ended);
        let shots =
            things.filter(|it| it.role == Role::Projectile && it.vel.length() > FLYING_SPEED);
        shots.map(|shot| (shot.pos, shot.shape.size.x / 2.0)).collect()
    }

    /// What it has done in the level that `round` is at.
    pub fn draw(&self, canvas: &mut Canvas, camera: Camera, round: &R) {
        canvas.set_layer(Layer::Terrain);
        for &(_, dot) in self.dots.iter().filter(|(level, _)| *level == round.levels_behind()) {
            draw_bead(canvas, camera, dot, 0.4, Paint::Pink);
        }
        if self.round.levels_behind() != round.levels_behind() {
            return;
        }
        canvas.set_layer(Layer::Actor);
        for (at, radius) in self.shots() {
            canvas.disc(camera.project(at), radius * camera.scale(), Paint::Pink);
        }
    }

    pub fn standing(&self) -> Line<'static> {
        let verb = match self.round.outcome() {
            Some(Outcome::Lost) => " Ghost lost with ",
            _ if self.has_ended => " Ghost won with ",
            _ => " Ghost is on ",
        };
        let score = thousands(self.round.closing_score()) + " ";
        vec![span(verb, Paint::Pink), bold(score, Paint::White)].into()
    }
}
