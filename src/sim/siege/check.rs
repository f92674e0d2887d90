//! Finds what is wrong with a level, and says where and what to do.

use std::ops::RangeInclusive;

use glam::Vec2;
use rapier2d::parry::query::contact;
use rapier2d::prelude::{Pose, SharedShape};

use super::plan::Planned;
use super::{BodyMotion, Form, Ground, Kind, PatrolPath, Plan, Rope, Shape};
use crate::data::{Problem, Source};
use crate::time::Ticks;

const MAX_BODIES: usize = 300;
const MAX_GROUND: usize = 32;
const MAX_ROPES: usize = 32;
/// Of one land or one track.
const MAX_POINTS: usize = 64;
const SMALLEST_LEVEL: Vec2 = Vec2::new(40.0, 30.0);
const LARGEST_LEVEL: Vec2 = Vec2::new(400.0, 200.0);
/// How far outside the level terrain and rope anchors may be.
const OUTSKIRTS: f32 = 40.0;
/// Touching is fine; this much deeper is an overlap.
const OVERLAP: f32 = 0.05;
const LEFT_ALONE: Ticks = Ticks::seconds(10.0);
/// How far a standing body may settle.
const SETTLING: f32 = 0.5;

impl<K: Kind> Plan<'_, K> {
    /// Limits, impossible values and overlaps. Quick, and needed before [`Plan::build`].
    pub fn problems<'s>(&self, source: &'s Source) -> Findings<'s> {
        // Each stage relies on the ones before it.
        let stages = [Self::check_limits, Self::check_values, Self::check_overlaps];
        let mut findings = Findings::new(source);
        for stage in stages {
            if findings.problems.is_empty() {
                stage(self, &mut findings);
            }
        }
        findings
    }

    /// Leaves a level with no [`Plan::problems`] alone for ten seconds, and names what moves first.
    pub fn collapses(&self, source: &Source) -> Vec<Problem> {
        let (mut siege, ids) = self.build_with_ids();
        while siege.time() < LEFT_ALONE {
            siege.step();
            let has_moved = |(body, id): &(&Planned<K>, _)| {
                let is_driven = matches!(body.spec.motion, BodyMotion::Driven(_));
                siege.thing(*id).is_none_or(|now| {
                    let swing = now.angle.abs() * now.shape.size.max_element() / 2.0;
                    now.hits > 0
                        || !is_driven && now.pos.distance(body.spec.centre) + swing > SETTLING
                })
            };
            let moved: Vec<_> =
                self.bodies.iter().zip(ids.iter().copied()).filter(has_moved).collect();
            if !moved.is_empty() {
                let message = format!(
                    "this falls or is knocked over by itself after {:.1} s; stand it squarely on \
                     something, clear of anything that moves",
                    siege.time().as_seconds()
                );
                return moved
                    .iter()
                    .map(|(body, _)| source.problem(&body.path, &message))
                    .collect();
            }
        }
        Vec::new()
    }

    pub(super) fn check_limits(&self, findings: &mut Findings) {
        findings.point("size", self.size, SMALLEST_LEVEL, LARGEST_LEVEL);
        findings.count("ground", "pieces of ground", self.ground.len(), MAX_GROUND);
        findings.count("ropes", "ropes", self.ropes.len(), MAX_ROPES);
        if let Some(extra) = self.bodies.get(MAX_BODIES) {
            findings.count(&extra.path, "bodies", self.bodies.len(), MAX_BODIES);
        }
    }

    fn check_values(&self, findings: &mut Findings) {
        for (index, ground) in self.ground.iter().enumerate() {
            self.check_ground(&format!("ground.{index}"), ground, findings);
        }
        for Planned { path, spec, .. } in &self.bodies {
            if findings.shape(path, spec.shape, self.size) {
                let corner = spec.centre - spec.shape.size / 2.0;
                let furthest = self.size - spec.shape.size;
                findings.point(&format!("{path}.at"), corner, Vec2::ZERO, furthest);
            }
            if let BodyMotion::Driven(track) = &spec.motion {
                findings.track(path, track, self.size);
            }
        }
        for (index, rope) in self.ropes.iter().enumerate() {
            self.check_rope(&format!("ropes.{index}"), rope, findings);
        }
    }

    fn check_ground(&self, path: &str, ground: &Ground, findings: &mut Findings) {
        let (least, most) = (Vec2::splat(-OUTSKIRTS), self.size + OUTSKIRTS);
        match *ground {
            Ground::Land(ref points) => {
                findings.count(path, "points", points.len(), MAX_POINTS);
                for (index, &point) in points.iter().enumerate().take(MAX_POINTS) {
                    findings.point(&format!("{path}.0.{index}"), point, least, most);
                }
                if points.len() < 2 || !points.is_sorted_by(|a, b| a.x <= b.x) {
                    findings.add(path, "give a land two or more points, from left to right");
                }
            }
            Ground::Rock { at, size, shape } => {
                findings.point(&format!("{path}.at"), at, least, most);
                findings.shape(path, Shape { form: shape, size }, most - least);
            }
        }
    }

    fn check_rope(&self, path: &str, rope: &Rope, findings: &mut Findings) {
        let holder = |point: Vec2| {
            self.bodies.iter().position(|body| body.spec.shape.contains(point - body.spec.centre))
        };
        let from = format!("{path}.from");
        findings.point(&from, rope.from, Vec2::splat(-OUTSKIRTS), self.size + OUTSKIRTS);
        if holder(rope.to).is_none() {
            findings.add(&format!("{path}.to"), "this end holds nothing; move it onto a block");
        } else if holder(rope.from) == holder(rope.to) || rope.from.distance(rope.to) < 1.0 {
            findings.add(&from, "this end is too near the other; move it away from that block");
        }
    }

    fn check_overlaps(&self, findings: &mut Findings) {
        let mut placed: Vec<(String, Pose, SharedShape)> = Vec::new();
        for (index, ground) in self.ground.iter().enumerate() {
            let solids = ground.solids(self.size.x).into_iter();
            placed.extend(solids.map(|(pose, solid)| (format!("ground.{index}"), pose, solid)));
        }
        for Planned { path, spec, .. } in &self.bodies {
            let (pose, solid) = (Pose::from_translation(spec.centre), spec.shape.solid());
            let overlapped = placed.iter().find(|(_, other_pose, other)| {
                let touch = contact(&pose, &*solid, other_pose, &**other, 0.0);
                touch.ok().flatten().is_some_and(|touch| touch.dist < -OVERLAP)
            });
            if let Some((other, ..)) = overlapped {
                let line = findings.source.problem(other, "").place.map_or(1, |place| place.line);
                findings
                    .add(path, &format!("this overlaps what is on line {line}; move them apart"));
            }
            placed.push((path.clone(), pose, solid));
        }
    }
}

pub struct Findings<'a> {
    source: &'a Source,
    pub problems: Vec<Problem>,
}

impl<'a> Findings<'a> {
    /// Placing a problem reads the whole file, and nobody reads more problems than this.
    const MOST: usize = 20;

    pub fn new(source: &'a Source) -> Self {
        Self { source, problems: Vec::new() }
    }

    pub fn add(&mut self, path: &str, message: &str) {
        if self.problems.len() < Self::MOST {
            self.problems.push(self.source.problem(path, message));
        }
    }

    pub fn count(&mut self, path: &str, what: &str, count: usize, limit: usize) {
        if count > limit {
            self.add(
                path,
                &format!("{count} {what} are more than the limit of {limit}; remove some"),
            );
        }
    }

    /// Adds `message` unless all `is_fine`.
    pub fn require(&mut self, is_fine: bool, path: &str, message: &str) {
        if !is_fine {
            self.add(path, message);
        }
    }

    /// Whether `value` is in `range`, which NaN never is.
    pub fn number(&mut self, path: &str, value: f32, range: RangeInclusive<f32>) -> bool {
        let (is_fine, (least, most)) = (range.contains(&value), range.into_inner());
        if !is_fine {
            self.add(
                path,
                &format!("{value} is impossible here; use a number from {least} to {most}"),
            );
        }
        is_fine
    }

    pub fn point(&mut self, path: &str, point: Vec2, least: Vec2, most: Vec2) -> bool {
        self.number(&format!("{path}.0"), point.x, least.x..=most.x)
            && self.number(&format!("{path}.1"), point.y, least.y..=most.y)
    }

    /// Checks the `path` and `speed` of the entry at `path`.
    pub fn track(&mut self, path: &str, track: &PatrolPath, level_size: Vec2) {
        self.count(path, "stops", track.stops.len(), MAX_POINTS);
        self.number(&format!("{path}.speed"), track.speed, 0.0..=60.0);
        for (index, &stop) in track.stops.iter().enumerate().take(MAX_POINTS) {
            self.point(&format!("{path}.path.{index}"), stop, -level_size, level_size);
        }
    }

    fn shape(&mut self, path: &str, shape: Shape, largest: Vec2) -> bool {
        let path = format!("{path}.size");
        let is_fine = self.point(&path, shape.size, Vec2::ONE, largest);
        if is_fine && shape.form == Form::Ball && shape.size.x != shape.size.y {
            self.add(&path, "a ball is round; give it the same width and height");
        }
        is_fine
    }
}
