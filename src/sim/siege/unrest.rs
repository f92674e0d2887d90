//! Finds what moves when a level is left alone, and whether its maker can have meant it to.

use glam::Vec2;
use pathfinding::prelude::bfs_reach;
use rapier2d::parry::query::contact;

use super::{BodyMotion, BodySpec, Kind, Plan};
use crate::data::{Findings, Problem, Source};
use crate::time::Ticks;

const LEFT_ALONE: Ticks = Ticks::seconds(10.0);
/// How far a standing body may move unremarked, and how far before it has fallen.
const SETTLING: f32 = 0.5;
const FALLING: f32 = 1.5;
/// The widest gap under a body that stands on another.
const TOUCHING: f32 = 0.1;
/// The least that a surface faces upwards, if it bears weight.
const STEEPEST_FOOTING: f32 = 0.2;

impl<K: Kind> Plan<'_, K> {
    /// Leaves a level with no [`Plan::problems`] alone for ten seconds. What falls or is harmed
    /// first is a fault; if nothing does, what only settles, swings, floats or rides gets a warning.
    pub fn collapses(&self, source: &Source) -> Vec<Problem> {
        let (mut siege, ids) = self.build_with_ids();
        let (mut findings, lively) = (Findings::new(source), self.lively());
        let mut has_moved = vec![false; ids.len()];
        while siege.time() < LEFT_ALONE && findings.problems.is_empty() {
            siege.step();
            for (index, (body, &id)) in self.bodies.iter().zip(&ids).enumerate() {
                let now = siege.thing(id);
                let is_driven = matches!(body.spec.motion, BodyMotion::Driven(_));
                let moved = now.filter(|_| !is_driven).map_or(0.0, |now| {
                    let turn =
                        Vec2::from_angle(body.spec.angle).angle_to(Vec2::from_angle(now.angle));
                    let swing = turn.abs() * now.shape.size.max_element() / 2.0;
                    now.pos.distance(body.spec.centre) + swing
                });
                has_moved[index] |= moved > SETTLING;
                let is_harmed = now.map_or(body.spec.gravity > 0.0, |now| now.hits > 0);
                if is_harmed || moved > FALLING && !lively.contains(&index) {
                    let advice = format!(
                        "this falls or is knocked over by itself after {:.1} s; stand it squarely \
                         on something, clear of anything that moves",
                        siege.time().as_seconds()
                    );
                    findings.add(&body.path, advice);
                }
            }
        }
        if findings.problems.is_empty() {
            for (index, body) in self.bodies.iter().enumerate().filter(|it| has_moved[it.0]) {
                let advice = match lively.contains(&index) {
                    true => {
                        "this swings, floats or rides before the first shot; steady it, unless \
                             it is meant to"
                    }
                    false => "this drops a little at the start; stand it right on what is under it",
                };
                findings.warn(&body.path, advice);
            }
        }
        findings.problems
    }

    /// The bodies that are made to move, and all that stand on them.
    fn lively(&self) -> Vec<usize> {
        let tied: Vec<_> =
            self.ropes.iter().flat_map(|rope| self.holders(rope)).flatten().collect();
        let is_lively = |index: usize, spec: &BodySpec| match &spec.motion {
            BodyMotion::Driven(track) => !track.is_still(),
            BodyMotion::Pinned => true,
            BodyMotion::Free => spec.gravity < 0.0 || tied.contains(&index),
        };
        // `None` stands under those that need no other body to move them.
        let carried = |&below: &Option<usize>| {
            let specs = self.bodies.iter().map(|body| &body.spec).enumerate();
            let riders = specs.filter(move |&(index, spec)| match below {
                Some(below) => stands_on(spec, &self.bodies[below].spec),
                None => is_lively(index, spec),
            });
            riders.map(|(index, _)| Some(index))
        };
        bfs_reach(None, carried).flatten().collect()
    }
}

fn stands_on(upper: &BodySpec, lower: &BodySpec) -> bool {
    let [own, other] = [upper, lower].map(|spec| spec.shape.solid());
    let touch = contact(&upper.pose(), &*own, &lower.pose(), &*other, TOUCHING);
    touch.ok().flatten().is_some_and(|touch| touch.normal2.y > STEEPEST_FOOTING)
}
