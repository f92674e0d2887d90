//! Edits that move, resize or drop bodies that a level already has.

use std::cell::LazyCell;

use glam::Vec2;

use super::level_body::{BodyHandle, BodyOutline, LevelBody, bounds_of, level_bodies};
use super::snap::Snap;
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, number_literal, point_literal, points_literal};
use crate::arcade::workshop::toolkit::BodyRoute;
use crate::arcade::workshop::toolset::{Stroke, spanning};
use crate::sim::siege::Shape;

/// `others` are the rest of the level's bodies: a rope's end goes with the body that it is tied to.
pub fn shifted(level: &Revision, bodies: &[LevelBody], others: &[LevelBody], by: Vec2) -> RonText {
    let is_carried = |(_, knot): &&(String, Vec2)| {
        let mut loads =
            bodies.iter().filter(|body| !body.list.roams && body.outline != BodyOutline::Link);
        loads.any(|body| body.holds(*knot, Vec2::ZERO))
    };
    let knots = others.iter().filter(|other| other.list.ties).flat_map(|rope| &rope.points);
    let points = bodies.iter().flat_map(|body| &body.points).chain(knots.filter(is_carried));
    let mut text = level.text.clone();
    if by != Vec2::ZERO {
        text.set_all(points.map(|(path, at)| (path.clone(), point_literal(at + by))));
    }
    text
}

/// As near to `by` as leaves the bodies inside the level, or no farther outside than they were.
pub fn confined(level: &Revision, bodies: &[LevelBody], by: Vec2) -> Vec2 {
    let kept: Vec<_> = bodies.iter().filter(|body| !body.list.roams).cloned().collect();
    bounds_of(&kept).map_or(by, |bounds| by.min(level.size() - bounds.maxs).max(-bounds.mins))
}

/// The path and text of the field that gives `body` these stops.
pub fn route_value(body: &LevelBody, stops: &[Vec2]) -> Option<(String, String)> {
    Some(match body.list.route? {
        BodyRoute::Path => (format!("{}.path", body.path), points_literal(stops.iter().copied())),
        BodyRoute::Patrol => (format!("{}.patrol", body.path), number_literal(stops.last()?.x)),
    })
}

pub fn with_handle_dragged(
    level: &Revision,
    (body, handle): (&LevelBody, BodyHandle),
    others: &[LevelBody],
    (stroke, snap): (&Stroke, Snap),
) -> RonText {
    let (mut text, by) = (level.text.clone(), snap.round(stroke.shift()));
    match handle {
        _ if by == Vec2::ZERO => {}
        BodyHandle::Corner if body.angle != 0.0 => {
            let along = Vec2::from_angle(-body.angle).rotate(stroke.shift());
            let size = (body.shape.size + snap.round(along)).max(Vec2::ONE);
            // The far corner stays where it is.
            let centre = body.in_level((size - body.shape.size) / 2.0);
            let at = centre + Shape { size, ..body.shape }.bounds(body.angle).mins;
            text.set(&format!("{}.at", body.path), &point_literal(at));
            text.set(&format!("{}.size", body.path), &point_literal(size));
        }
        BodyHandle::Corner => {
            let corner = body.bounds.maxs + by;
            let corner = corner
                + snap.pull(spanning(corner, corner), others, stroke)
                    * by.abs().min(Vec2::ONE).ceil();
            let size = (corner - body.bounds.mins).max(Vec2::ONE);
            let side = if by.x.abs() >= by.y.abs() { size.x } else { size.y };
            let size = if body.outline == BodyOutline::Ball { Vec2::splat(side) } else { size };
            text.set(&format!("{}.size", body.path), &point_literal(size));
        }
        BodyHandle::Point(index) => {
            // A skyline's points stay in order.
            let bound = |index: Option<usize>| {
                let neighbour =
                    body.points.get(index?).filter(|_| body.outline == BodyOutline::Skyline);
                neighbour.map(|(_, at)| at.x)
            };
            let (left, right) = (bound(index.checked_sub(1)), bound(Some(index + 1)));
            if let Some((path, at)) = body.points.get(index) {
                let x = (at.x + by.x).min(right.unwrap_or(f32::MAX)).max(left.unwrap_or(f32::MIN));
                text.set(path, &point_literal(Vec2::new(x, at.y + by.y)));
            }
        }
        BodyHandle::Stop(index) => {
            let mut stops = body.stops.clone();
            stops.get_mut(index).into_iter().for_each(|stop| *stop += by);
            text.set_all(route_value(body, &stops));
        }
    }
    text
}

/// Lets those of `bodies` fall that can.
pub fn settled(level: &Revision, bodies: &[LevelBody]) -> RonText {
    let find = |path: &str| bodies.iter().find(|body| body.path == path);
    let heights = level.sketch().map(|sketch| sketch.resting_heights(&|path| find(path).is_some()));
    let all = LazyCell::new(|| level_bodies(level));
    let grounded = bodies.iter().filter(|body| body.list.grounded).filter_map(|body| {
        let tops = all.iter().filter_map(|land| land.top_at(body.bounds.center().x));
        Some((body.path.clone(), tops.reduce(f32::max)?))
    });
    let falls = heights.unwrap_or_default().into_iter().chain(grounded).filter(|(path, height)| {
        find(path).is_some_and(|body| (body.bounds.mins.y - height).abs() > 0.11)
    });
    let mut text = level.text.clone();
    text.set_all(falls.map(|(path, height)| (format!("{path}.at.1"), number_literal(height))));
    text
}
