//! What the workshop asks of a level that is still being made, and may have faults.

use std::collections::BTreeMap;

use glam::Vec2;
use rapier2d::parry::query::{ShapeCastOptions, cast_shapes, contact};
use rapier2d::prelude::{Pose, SharedShape};

use super::plan::Planned;
use super::{BodyMotion, BodySpec, BodyState, Ground, Kind, PatrolPath, Plan, Shape, Siege};
use crate::data::{Findings, Problem, Source};
use crate::time::Ticks;

/// A falling body is this much thinner on each side, so that it slides past what it only touches.
const CLEARANCE: f32 = 0.01;
/// A body that is stuck is tried this many half units up and down.
const MOST_NUDGES: i32 = 120;
const LONGEST_FALL: f32 = 300.0;
const LONGEST_TIPPING: Ticks = Ticks::seconds(4.0);

type PosedShape = (Pose, SharedShape);

/// How the body at `path` in the file has come to rest.
pub struct Tipped {
    pub path: String,
    pub centre: Vec2,
    pub angle: f32,
}

impl<K: Kind> Plan<'_, K> {
    /// Why it can't be built even to be looked at. Its numbers must be finite.
    pub fn unbuildable(&self, source: &Source) -> Option<Problem> {
        let mut findings = Findings::new(source);
        self.check_limits(&mut findings);
        let advice = "make it at least 1 wide and 1 high";
        for (index, ground) in self.ground.iter().enumerate() {
            let path = format!("ground.{index}");
            match ground {
                Ground::Land(points) => findings.require(
                    points.len() > 1 && points.is_sorted_by(|a, b| a.x <= b.x),
                    &path,
                    "a land needs two or more points, from left to right",
                ),
                Ground::Rock { size, .. } => {
                    findings.require(size.min_element() >= 1.0, &path, advice);
                }
            }
        }
        for Planned { path, spec, .. } in &self.bodies {
            findings.require(spec.shape.size.min_element() >= 1.0, path, advice);
        }
        findings.problems.into_iter().next()
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Before any tilt, by their paths in the file.
    pub fn body_sizes(&self) -> BTreeMap<String, Vec2> {
        self.bodies.iter().map(|body| (body.path.clone(), body.spec.shape.size)).collect()
    }

    /// The height at which the bottom of each loose body that `falls` comes to rest, if they drop
    /// straight down, lowest first. One that is stuck in something is first freed. Whatever is
    /// pinned, tied or over a pit stays.
    pub fn resting_heights(&self, falls: &dyn Fn(&str) -> bool) -> Vec<(String, f32)> {
        let is_loose = |body: &&Planned<K>| falls(&body.path) && self.is_loose(&body.spec);
        let (mut loose, fixed): (Vec<_>, Vec<_>) = self.bodies.iter().partition(is_loose);
        let bottom = |body: &Planned<K>| body.spec.bounds().mins.y;
        loose.sort_by(|a, b| bottom(a).total_cmp(&bottom(b)));

        let ground = self.ground.iter().flat_map(|piece| piece.solids(self.size.x));
        let bodies = fixed.iter().map(|body| solid(&body.spec, 0.0));
        let mut placed: Vec<PosedShape> = ground.chain(bodies).collect();
        let rest = |body: &Planned<K>| {
            let rise = rise_to_rest(&body.spec, &placed);
            // On tenths, as a person would write it.
            let height = rise.map(|rise| ((bottom(body) + rise - 0.03) * 10.0).ceil() / 10.0);
            let rise = height.map_or(0.0, |height| height - bottom(body));
            placed.push(solid(&body.spec, rise));
            Some((body.path.clone(), height?))
        };
        loose.into_iter().filter_map(rest).collect()
    }

    /// Where the tilted, loose bodies that `tip` come to rest, while all else is held still.
    pub fn leanings(&self, tips: &dyn Fn(&str) -> bool) -> Vec<Tipped> {
        let (mut siege, mut tilted) = (Siege::new(self.size.x, self.ground), Vec::new());
        for Planned { path, kind, spec } in &self.bodies {
            let is_free = spec.angle != 0.0 && tips(path) && self.is_loose(spec);
            let held = BodyMotion::Driven(PatrolPath { stops: Vec::new(), speed: 0.0 });
            let motion = if is_free { BodyMotion::Free } else { held };
            let id = siege.spawn(*kind, &BodySpec { motion, health: None, ..spec.clone() });
            tilted.extend(is_free.then_some((path, id)));
        }
        while !tilted.is_empty() && !siege.is_at_rest() && siege.time() < LONGEST_TIPPING {
            siege.step();
        }
        let leaning = |(path, id): (&String, _)| {
            let BodyState { pos, angle, .. } = siege.thing(id)?;
            Some(Tipped { path: path.clone(), centre: pos, angle })
        };
        tilted.into_iter().filter_map(leaning).collect()
    }

    fn is_loose(&self, spec: &BodySpec) -> bool {
        let mut knots = self.ropes.iter().flat_map(|rope| [rope.from, rope.to]);
        let is_tied = knots.any(|knot| spec.contains(knot));
        spec.motion == BodyMotion::Free && spec.gravity > 0.0 && !is_tied
    }
}

fn solid(spec: &BodySpec, rise: f32) -> PosedShape {
    (spec.pose().append_translation(Vec2::Y * rise), spec.shape.solid())
}

fn rise_to_rest(spec: &BodySpec, placed: &[PosedShape]) -> Option<f32> {
    let (shape, centre, own) = (spec.shape, spec.centre, spec.bounds());
    let thin = Shape { size: shape.size - 2.0 * CLEARANCE, ..shape }.solid();
    let is_in_line = |(pose, other): &&PosedShape| {
        let bounds = other.compute_aabb(pose);
        bounds.mins.x < own.maxs.x - CLEARANCE && own.mins.x + CLEARANCE < bounds.maxs.x
    };
    let in_line: Vec<_> = placed.iter().filter(is_in_line).collect();
    let raised = |rise: f32| spec.pose().append_translation(Vec2::Y * rise);
    let is_free = |&rise: &f32| {
        in_line.iter().all(|(pose, other)| {
            contact(&raised(rise), &*thin, pose, &**other, 0.0).is_ok_and(|touch| touch.is_none())
        })
    };
    let nudges = (0..MOST_NUDGES).flat_map(|halves| [halves as f32 / 2.0, halves as f32 / -2.0]);
    let freed = nudges.filter(|rise| centre.y + rise > 0.0).find(is_free)?;
    let fall = |(pose, other): &&PosedShape| {
        let options = ShapeCastOptions::with_max_time_of_impact(LONGEST_FALL);
        let hit =
            cast_shapes(&raised(freed), Vec2::NEG_Y, &*thin, pose, Vec2::ZERO, &**other, options);
        Some(hit.ok()??.time_of_impact)
    };
    Some(freed + CLEARANCE - in_line.iter().filter_map(fall).reduce(f32::min)?)
}
