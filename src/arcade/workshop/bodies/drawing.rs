//! Edits that are drawn by hand: routes, skylines, ropes and the outline of a new block.

use glam::Vec2;

use super::level_body::{BodyOutline, LevelBody, distance_to_line};
use super::reshape::route_value;
use super::snap::Snap;
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, point_literal, points_literal};
use crate::arcade::workshop::toolset::{Stroke, spanning};

/// A hand that strays less than this from a straight line meant one.
const WOBBLE: f32 = 1.6;
/// A shorter stroke is a click.
const SHORTEST_DRAG: f32 = 1.9;

pub fn is_drag(stroke: &Stroke) -> bool {
    stroke.points().any(|point| (point - stroke.from).abs().max_element() >= SHORTEST_DRAG)
}

/// Gives a new `body` the shape that `stroke` draws, if it is of a kind that has one to draw.
pub fn drawn(
    level: &Revision,
    body: &LevelBody,
    others: &[LevelBody],
    (stroke, snap): (&Stroke, Snap),
) -> Option<RonText> {
    let (path, mut text) = (&body.path, level.text.clone());
    match body.outline {
        BodyOutline::Figure => return None,
        BodyOutline::Block | BodyOutline::Ball => {
            // It covers every cell that the pointer's ends were in.
            let drag = spanning(stroke.from, stroke.to());
            let margin =
                if stroke.is_by_mouse { stroke.reach } else { Vec2::splat(snap.step() / 2.0) };
            let [min, max] = [drag.mins - margin, drag.maxs + margin].map(|corner| {
                let corner = snap.round(corner);
                corner + snap.pull(spanning(corner, corner), others, stroke)
            });
            let size = (max - min).max(Vec2::ONE);
            let size = if body.outline == BodyOutline::Ball {
                Vec2::splat(size.max_element())
            } else {
                size
            };
            text.set(&format!("{path}.at"), &point_literal(min));
            text.set(&format!("{path}.size"), &point_literal(size));
            text.remove(&format!("{path}.angle"));
        }
        BodyOutline::Link => {
            let load_at = |point| {
                let loads =
                    others.iter().filter(|it| !it.list.roams && it.outline != BodyOutline::Link);
                loads.filter(|_| body.list.ties).find(|load| load.holds(point, stroke.reach))
            };
            let [from, to] = [stroke.from, stroke.to()];
            let [from, to] = if load_at(to).is_none() && load_at(from).is_some() {
                [to, from]
            } else {
                [from, to]
            };
            for (end, point) in [("from", from), ("to", to)] {
                let at =
                    load_at(point).map_or(snap.round(point), |load| knot(load, snap.round(point)));
                text.set(&format!("{path}.{end}"), &point_literal(at));
            }
        }
        BodyOutline::Skyline => {
            text.set(&format!("{path}.0"), &points_literal(skyline(level, stroke, snap)?))
        }
    }
    Some(text)
}

/// Where a rope is tied: in the middle if that is near, so that the load hangs true.
fn knot(load: &LevelBody, point: Vec2) -> Vec2 {
    let inset = (load.shape.size / 2.0 - 0.5).max(Vec2::ZERO);
    let offset = load.offset_of(point).min(inset).max(-inset);
    let is_near = offset.abs().cmple(Vec2::splat(1.5))
        | glam::BVec2::splat(load.outline == BodyOutline::Ball);
    load.in_level(Vec2::select(is_near, Vec2::ZERO, offset))
}

/// A stroke from the body draws its route afresh, and one from elsewhere adds to it.
pub fn with_route(level: &Revision, body: &LevelBody, (stroke, snap): (&Stroke, Snap)) -> RonText {
    let is_fresh = body.holds(stroke.from, stroke.reach);
    let origin = if is_fresh { stroke.from } else { body.bounds.center() };
    let corners = simplified(&Vec::from_iter(stroke.points())).into_iter();
    let drawn = corners.skip(is_fresh.into()).map(|point| snap.round(point - origin));
    let mut stops: Vec<_> = body.stops.iter().copied().filter(|_| !is_fresh).chain(drawn).collect();
    stops.dedup();
    let mut text = level.text.clone();
    text.set_all(route_value(body, &stops).filter(|_| !is_fresh || is_drag(stroke)));
    text
}

/// A drag redraws the stretch of `land` that it spans, and a click gives it one more point.
pub fn with_hill(level: &Revision, land: &LevelBody, (stroke, snap): (&Stroke, Snap)) -> RonText {
    let mut hill = skyline(level, stroke, snap).unwrap_or_else(|| vec![snap.round(stroke.to())]);
    // An end that is about on the old land is put on it, and needs no slope to meet it.
    if let [first, .., last] = &mut hill[..] {
        for end in [first, last] {
            end.y = land.top_at(end.x).filter(|top| (top - end.y).abs() <= WOBBLE).unwrap_or(end.y);
        }
    }
    let [left, right] = [hill.first(), hill.last()].map(|end| end.map_or(0.0, |end| end.x));
    let foot = |(end, side): (Option<&Vec2>, f32)| {
        let end =
            end.filter(|end| hill.len() > 1 && end.x > 0.0 && land.top_at(end.x) != Some(end.y))?;
        Some(Vec2::new(end.x + side, land.top_at(end.x + side)?))
    };
    let [before, after] = [(hill.first(), -1.0), (hill.last(), 1.0)].map(foot);
    let (start, end) = (before.map_or(left, |it| it.x), after.map_or(right, |it| it.x));
    let points = (land.places().filter(|at| at.x < start))
        .chain(before)
        .chain(hill.iter().copied())
        .chain(after)
        .chain(land.places().filter(|at| at.x > end));
    let mut text = level.text.clone();
    text.set(&format!("{}.0", land.path), &points_literal(points));
    text
}

/// From left to right, whichever way it was drawn. An end near a side of the level is put on it.
fn skyline(level: &Revision, stroke: &Stroke, snap: Snap) -> Option<Vec<Vec2>> {
    let mut points: Vec<_> = stroke.points().collect();
    if stroke.shift().x < 0.0 {
        points.reverse();
    }
    let mut farthest = f32::MIN;
    points.retain(|point| {
        point.x >= farthest && std::mem::replace(&mut farthest, point.x) <= point.x
    });
    let width = level.size().x;
    let to_side = |at: Vec2| match at.x {
        ..=1.0 => at.with_x(0.0),
        x if x >= width - 1.0 => at.with_x(width),
        _ => at,
    };
    let points: Vec<_> =
        simplified(&points).into_iter().map(|at| to_side(snap.round(at))).collect();
    (points.first()?.x < points.last()?.x).then_some(points)
}

/// Its corners, by Ramer, Douglas and Peucker.
fn simplified(points: &[Vec2]) -> Vec<Vec2> {
    let &[first, .., last] = points else { return points.to_vec() };
    let gaps = points.iter().map(|&point| distance_to_line(point, first, last)).enumerate();
    match gaps.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, gap)| gap > WOBBLE) {
        Some((corner, _)) => {
            let mut corners = simplified(&points[..=corner]);
            corners.pop();
            [corners, simplified(&points[corner..])].concat()
        }
        None => vec![first, last],
    }
}
