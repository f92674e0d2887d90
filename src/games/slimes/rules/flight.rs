//! Shots and boulders, from launch to rest, and the tricks of the special ammo.

use glam::Vec2;

use super::{Event, Pull, Round};
use crate::games::slimes::content::{Ammo, Course, Piece, Shot, TUNING};
use crate::sim::Id;
use crate::sim::siege::{BodyState, Impact};
use crate::time::{DT, Ticks};

/// A landed shot still does harm until it is this slow, or has rolled this long.
const SPENT_SPEED: f32 = 5.0;
const LONGEST_ROLL: Ticks = Ticks::seconds(2.5);
/// Clears away a shot that never lands, such as one that a barrier keeps bouncing.
const LONGEST_LIFE: Ticks = Ticks::seconds(12.0);
/// Steeper terrain than this is a wall, not the ground.
const GROUND_NORMAL: f32 = 0.4;
const MOST_BOULDERS: usize = 8;
const BOULDER_SPEED: f32 = 25.0;

impl Round {
    /// The shots of the latest turn that have yet to hit the ground.
    pub fn airborne(&self) -> impl Iterator<Item = (BodyState<Piece>, Shot)> {
        self.shots().filter(|(thing, shot)| {
            let is_latest =
                matches!(thing.kind, Piece::Shot(_)) && shot.turn == self.score.ammo_used;
            is_latest && !matches!(shot.course, Course::Landed(_))
        })
    }

    /// The multi-shot in the air, while it is still whole.
    pub fn splittable(&self) -> Option<(BodyState<Piece>, Shot)> {
        self.airborne().find(|(_, shot)| shot.ammo == Ammo::Multi && shot.course == Course::Fresh)
    }

    pub(super) fn launch(&mut self, id: Id, ammo: Ammo, pull: Pull) {
        let turn = self.score.ammo_used + 1;
        let shot = Shot { ammo, turn, fired: self.siege.time(), course: Course::Fresh };
        let body = TUNING.shot.body(self.level.sling, pull.velocity(self.level.power));
        self.siege.spawn_as(id, Piece::Shot(shot), &body);
        self.events.push(Event::Fired(pull));
    }

    pub(super) fn split(&mut self) {
        let Some((thing, _)) = self.splittable() else { return };
        let part = thing.kind.on_course(Course::Falling);
        self.siege.set_kind(thing.id, part);
        for side in [1.0, -1.0] {
            let velocity = Vec2::from_angle(side * TUNING.split_angle).rotate(thing.vel);
            self.siege.spawn(part, &TUNING.shot.body(thing.pos, velocity));
        }
        self.events.push(Event::Split { at: thing.pos });
    }

    pub(super) fn drop_boulder(&mut self) {
        let boulders = self.shots().filter(|(thing, _)| matches!(thing.kind, Piece::Boulder(_)));
        if boulders.count() >= MOST_BOULDERS {
            return;
        }
        let x = self.random.between(self.level.structures());
        let above = Vec2::new(x, self.level.size.y + TUNING.boulder.radius);
        let fired = self.siege.time();
        let shot = Shot { ammo: Ammo::Normal, turn: 0, fired, course: Course::Falling };
        self.siege
            .spawn(Piece::Boulder(shot), &TUNING.boulder.body(above, Vec2::NEG_Y * BOULDER_SPEED));
        self.score.used_boulder = true;
        self.events.push(Event::BoulderDropped);
    }

    pub(super) fn steer_shots(&mut self) {
        let homing = &TUNING.homing;
        let missiles: Vec<_> = self.shots().filter(|(_, shot)| shot.ammo == Ammo::Homing).collect();
        for (thing, shot) in missiles {
            let seeking_for = (self.siege.time() - shot.fired).as_seconds() - homing.after;
            let held = match shot.course {
                Course::Fresh if seeking_for >= 0.0 => {
                    self.events.push(Event::LockedOn { at: thing.pos });
                    None
                }
                Course::Seeking(slime) => self.siege.thing(slime),
                _ => continue,
            };
            let distance = |slime: &BodyState<Piece>| slime.pos.distance_squared(thing.pos);
            let nearest = || self.slimes().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            let Some(target) = held.or_else(nearest) else {
                self.set_course(&thing, Course::Falling);
                continue;
            };
            let velocity = homing.steer(thing.vel, target.pos - thing.pos, seeking_for, DT);
            self.siege.set_velocity(thing.id, velocity);
            self.set_course(&thing, Course::Seeking(target.id));
        }
    }

    pub(super) fn shot_struck(&mut self, impact: &Impact<Piece>) {
        // Read afresh: an earlier impact of the same step may have changed or exploded it.
        let Some(thing) = self.siege.thing(impact.first.id) else { return };
        let Some(shot) = thing.kind.shot() else { return };
        let is_ground = impact.second.is_none() && impact.normal.y > GROUND_NORMAL;
        match shot.course {
            _ if shot.ammo == Ammo::Bomb => self.explode(TUNING.bomb.blast(thing.id, thing.pos)),
            Course::Landed(_) => {}
            _ if is_ground => self.set_course(&thing, Course::Landed(self.siege.time())),
            Course::Seeking(_) => self.set_course(&thing, Course::Falling),
            Course::Fresh | Course::Falling => {}
        }
    }

    pub(super) fn retire_shots(&mut self) {
        let now = self.siege.time();
        let is_spent = |(thing, shot): &(BodyState<Piece>, Shot)| match shot.course {
            Course::Landed(then) => {
                now - then >= LONGEST_ROLL
                    || thing.vel.length() < SPENT_SPEED && now - then > Ticks(20)
            }
            _ => now - shot.fired >= LONGEST_LIFE,
        };
        for (thing, _) in self.shots().filter(is_spent).collect::<Vec<_>>() {
            self.siege.wreck(thing.id);
        }
    }

    fn set_course(&mut self, thing: &BodyState<Piece>, course: Course) {
        self.siege.set_kind(thing.id, thing.kind.on_course(course));
        self.siege
            .set_gravity(thing.id, if matches!(course, Course::Seeking(_)) { 0.0 } else { 1.0 });
    }

    fn shots(&self) -> impl Iterator<Item = (BodyState<Piece>, Shot)> {
        self.siege.things().filter_map(|thing| Some((thing, thing.kind.shot()?)))
    }
}
