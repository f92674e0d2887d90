//! Finds what is wrong with a level, and says where and what to do.

use glam::Vec2;
use rapier2d::parry::query::contact;
use rapier2d::prelude::{Pose, SharedShape};

use super::plan::Planned;
use super::{BodyMotion, Form, Ground, Kind, PatrolPath, Plan, Rope, Shape};
use crate::data::{Findings, Source};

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

    /// Whether its size is one that other values can be measured against.
    pub fn has_sound_size(&self) -> bool {
        self.size.cmpge(SMALLEST_LEVEL).all() && self.size.cmple(LARGEST_LEVEL).all()
    }

    /// Warns of ground, angles and ropes that do nothing. Only for a plan with no
    /// [`Plan::problems`].
    pub fn review(&self, findings: &mut Findings) {
        for (index, ground) in self.ground.iter().enumerate() {
            let advice = match *ground {
                Ground::Land(_) if ground.solids(self.size.x).is_empty() => {
                    "this land has no width; move its points apart"
                }
                Ground::Rock { at, size, .. }
                    if at.cmpgt(self.size).any() || (at + size).cmplt(Vec2::ZERO).any() =>
                {
                    "this rock is outside the level, where nobody sees it; move it in"
                }
                _ => continue,
            };
            findings.warn(&format!("ground.{index}"), advice);
        }
        for Planned { path, spec, .. } in &self.bodies {
            let is_idle = spec.shape.form == Form::Ball && spec.angle != 0.0;
            let advice = "a ball is the same at any angle; remove this";
            findings.warn_if(is_idle, &format!("{path}.angle"), advice);
        }
        for (index, rope) in self.ropes.iter().enumerate() {
            let is_loose =
                |body: usize| !matches!(self.bodies[body].spec.motion, BodyMotion::Driven(_));
            let is_idle = !self.holders(rope).into_iter().flatten().any(is_loose);
            let advice = "no rope can hold or move this; tie it to a block";
            findings.warn_if(is_idle, &format!("ropes.{index}.to"), advice);
        }
    }

    /// The indexes of the bodies that `from` and `to` are on.
    pub(super) fn holders(&self, rope: &Rope) -> [Option<usize>; 2] {
        [rope.from, rope.to].map(|end| self.bodies.iter().position(|body| body.spec.contains(end)))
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
            // As they were written, whatever the sums have added.
            let written = |number: f32| (number * 1000.0).round() / 1000.0 + 0.0;
            let degrees = written(spec.angle.to_degrees());
            if check_shape(path, spec.shape, self.size, findings)
                && findings.number(&format!("{path}.angle"), degrees, -360.0..=360.0)
            {
                let extents = spec.shape.bounds(spec.angle).extents();
                let [corner, furthest] =
                    [spec.bounds().mins, self.size - extents].map(|point| point.map(written));
                findings.point(&format!("{path}.at"), corner, Vec2::ZERO, furthest);
            }
            if let BodyMotion::Driven(track) = &spec.motion {
                track.check(path, self.size, findings);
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
                check_shape(path, Shape { form: shape, size }, most - least, findings);
            }
        }
    }

    fn check_rope(&self, path: &str, rope: &Rope, findings: &mut Findings) {
        let [anchor, load] = self.holders(rope);
        let from = format!("{path}.from");
        findings.point(&from, rope.from, Vec2::splat(-OUTSKIRTS), self.size + OUTSKIRTS);
        if load.is_none() || rope.to.is_nan() {
            findings.add(&format!("{path}.to"), "this end holds nothing; move it onto a block");
        } else if anchor == load || rope.from.distance(rope.to) < 1.0 {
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
            let (pose, solid) = (spec.pose(), spec.shape.solid());
            let overlapped = placed.iter().find(|(_, other_pose, other)| {
                let touch = contact(&pose, &*solid, other_pose, &**other, 0.0);
                touch.ok().flatten().is_some_and(|touch| touch.dist < -OVERLAP)
            });
            if let Some((other, ..)) = overlapped {
                let line = findings.line_of(other);
                findings
                    .add(path, format!("this overlaps what is on line {line}; move them apart"));
            }
            placed.push((path.clone(), pose, solid));
        }
    }
}

impl PatrolPath {
    /// Checks the `path` and `speed` of the entry at `path`.
    pub fn check(&self, path: &str, level_size: Vec2, findings: &mut Findings) {
        findings.count(&format!("{path}.path"), "stops", self.stops.len(), MAX_POINTS);
        findings.number(&format!("{path}.speed"), self.speed, 0.0..=60.0);
        for (index, &stop) in self.stops.iter().enumerate().take(MAX_POINTS) {
            findings.point(&format!("{path}.path.{index}"), stop, -level_size, level_size);
        }
    }

    /// Warns of a trip that is never made, or that takes a body's middle from `start` out of sight.
    pub fn review(&self, path: &str, start: Vec2, level_size: Vec2, findings: &mut Findings) {
        let speed = format!("{path}.speed");
        if self.stops.is_empty() && self.speed != Self::usual_speed() && self.speed != 0.0 {
            let advice = "`speed` does nothing without a `path`; add one, such as `path: [(0, 9)]`";
            if findings.number(&speed, self.speed, 0.0..=60.0) {
                findings.warn(&speed, advice);
            }
        } else if !self.stops.is_empty() && self.speed == 0.0 {
            findings.warn(&speed, "at this speed it never moves; raise it, or remove `path`");
        } else if !self.stops.is_empty() && self.is_still() {
            let advice = "this path goes nowhere; stops are measured from `at`";
            findings.warn(&format!("{path}.path"), advice);
        }
        let is_outside = |stop: &Vec2| {
            (start + stop).cmplt(Vec2::ZERO).any() || (start + stop).cmpgt(level_size).any()
        };
        if let Some(index) = self.stops.iter().position(is_outside) {
            let advice = "this stop is outside the level; stops are measured from `at`";
            findings.warn(&format!("{path}.path.{index}"), advice);
        }
    }
}

fn check_shape(path: &str, shape: Shape, largest: Vec2, findings: &mut Findings) -> bool {
    let path = format!("{path}.size");
    let is_fine = findings.point(&path, shape.size, Vec2::ONE, largest);
    if is_fine && shape.form == Form::Ball && shape.size.x != shape.size.y {
        findings.add(&path, "a ball is round; give it the same width and height");
    }
    is_fine
}
