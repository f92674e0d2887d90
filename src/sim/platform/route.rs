//! Follows a path through the navigation graph with the same motions as a keyboard gives.

use std::collections::VecDeque;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::leap::{Flight, Leap, head_for, standing_tile};
use super::{Motion, Physique, Side, Terrain, Walker, tile_floor};
use crate::time::Ticks;

/// A link that takes longer than this to walk, or to line up for, is blocked.
const PATIENCE: Ticks = Ticks::seconds(1.5);
/// A little more than half of the smallest step that a walker can take.
const LINED_UP: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RouteEdge {
    pub from: IVec2,
    pub to: IVec2,
    /// None for a step along the ground.
    pub leap: Option<Leap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    links: VecDeque<RouteEdge>,
    goal: IVec2,
    flight: Option<Flight>,
    /// Since the last link was finished.
    waited: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteProgress {
    Going(Motion),
    Arrived,
    /// Knocked off the path, or blocked: find another.
    Lost,
}

impl Route {
    pub(super) fn new(links: VecDeque<RouteEdge>, goal: IVec2) -> Self {
        Self { links, goal, flight: None, waited: Ticks::ZERO }
    }

    /// Whether a leap is under way, which a change of plan would spoil.
    pub fn is_leaping(&self) -> bool {
        self.flight.is_some()
    }

    /// Call once a tick, and step the walker with the motion that it gives.
    pub fn follow(
        &mut self,
        walker: &Walker,
        physique: &Physique,
        terrain: Terrain,
    ) -> RouteProgress {
        if let Some(motion) = self.flight.as_mut().and_then(|flight| flight.next(walker, physique))
        {
            return RouteProgress::Going(motion);
        }
        self.flight = None;
        self.waited.count_up();
        if self.waited > PATIENCE {
            return RouteProgress::Lost;
        }
        if !walker.on_ground {
            return RouteProgress::Going(Motion::default());
        }
        let here = standing_tile(walker, terrain);
        if let Some(done) = self.links.iter().take(3).position(|link| link.to == here) {
            self.links.drain(..=done);
            self.waited = Ticks::ZERO;
        }
        let Some(&link) = self.links.front() else {
            return if here == self.goal { RouteProgress::Arrived } else { RouteProgress::Lost };
        };
        if here.y != link.from.y || here.x.abs_diff(link.from.x) > 2 {
            return RouteProgress::Lost;
        }
        RouteProgress::Going(match link.leap {
            None => Motion::run(Side::of(tile_floor(link.to).x - walker.feet.x)),
            Some(leap) => self.take_off(link, leap, walker, physique, terrain),
        })
    }

    /// Leaps as soon as a trial leap says that it will work, and lines up for it until then.
    fn take_off(
        &mut self,
        link: RouteEdge,
        leap: Leap,
        walker: &Walker,
        physique: &Physique,
        terrain: Terrain,
    ) -> Motion {
        let ground = terrain.map.tile(walker.tile() - IVec2::Y);
        let braking = physique.acceleration * ground.grip;
        let heading = head_for(tile_floor(link.from).x, walker, braking);
        let (miss, at_rest) =
            (tile_floor(link.from).x - walker.feet.x, walker.velocity.x.abs() < 0.1);
        // Near enough is not always enough: it creeps on to where the leap was planned from.
        let heading = heading.or((at_rest && miss.abs() > LINED_UP).then(|| Side::of(miss)));
        let lined_up = heading.is_none() && at_rest;
        let works =
            || leap.rehearse(*walker, physique, terrain).is_some_and(|end| end.0 == link.to);
        if ground.bounce > 0.0 || lined_up || works() {
            return self
                .flight
                .insert(Flight::new(leap))
                .next(walker, physique)
                .unwrap_or_default();
        }
        Motion { heading, ..Motion::default() }
    }
}
