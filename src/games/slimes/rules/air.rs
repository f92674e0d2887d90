//! Winds, portals and balloons.

use glam::Vec2;

use super::{Event, Round};
use crate::games::slimes::content::{Course, Piece, Shot, TUNING, Wind};
use crate::sim::siege::{BodyState, GRAVITY};
use crate::time::DT;

/// Something in free flight, as the aim guide and a player's eye foresee it.
#[derive(Clone, Copy, Debug)]
pub struct FreeFlight {
    pub pos: Vec2,
    pub vel: Vec2,
}

impl Round {
    /// The level's own, and those that the Queen has called up.
    pub fn winds(&self) -> impl Iterator<Item = &Wind> {
        self.level.winds.iter().chain(self.perch().into_iter().flat_map(|perch| &perch.winds))
    }

    /// Where a flight is a moment later, if it meets nothing solid.
    pub fn foresee(&self, FreeFlight { pos, vel }: FreeFlight, seconds: f32) -> FreeFlight {
        let faster = vel + (self.wind_at(pos) - Vec2::Y * GRAVITY) * seconds;
        let pos = pos + vel.midpoint(faster) * seconds;
        match self.level.portals.iter().find(|portal| portal.takes(pos)) {
            Some(portal) => FreeFlight { pos: portal.to, vel: portal.exit_velocity(faster) },
            None => FreeFlight { pos, vel: faster },
        }
    }

    pub(super) fn stir_the_air(&mut self) {
        let level = &self.level;
        let is_calm = self.winds().next().is_none();
        if is_calm && level.portals.is_empty() && level.balloons.is_empty() {
            return;
        }
        for thing in self.siege.things().collect::<Vec<_>>() {
            match thing.kind {
                Piece::Balloon => self.float(&thing),
                Piece::Barrier => {}
                Piece::Slime(traits) if traits.winged => {}
                _ if thing.is_pinned || self.pass_portal(&thing) => {}
                Piece::Shot(Shot { course: Course::Fresh | Course::Falling, .. }) => {
                    self.siege.set_velocity(thing.id, thing.vel + self.wind_at(thing.pos) * DT);
                }
                _ => {}
            }
        }
    }

    fn wind_at(&self, point: Vec2) -> Vec2 {
        self.winds().map(|wind| wind.push_at(point, self.level.size.y)).sum()
    }

    /// Whether it went through one.
    fn pass_portal(&mut self, thing: &BodyState<Piece>) -> bool {
        let Some(&portal) = self.level.portals.iter().find(|portal| portal.takes(thing.pos)) else {
            return false;
        };
        self.siege.teleport(thing.id, portal.to);
        self.siege.set_velocity(thing.id, portal.exit_velocity(thing.vel));
        self.events.push(Event::Teleported(portal));
        true
    }

    /// A loose balloon rises at an even pace, and bursts at the top of the level.
    fn float(&mut self, balloon: &BodyState<Piece>) {
        let fastest = TUNING.balloon.rising_speed;
        if balloon.pos.y > self.level.size.y {
            self.pop(balloon, false);
        } else if balloon.vel.y > fastest {
            self.siege.set_velocity(balloon.id, balloon.vel.with_y(fastest));
        }
    }

    pub(super) fn pop(&mut self, balloon: &BodyState<Piece>, was_hit: bool) {
        self.siege.remove(balloon.id);
        self.events.push(Event::Popped { at: balloon.pos, was_hit });
    }
}
