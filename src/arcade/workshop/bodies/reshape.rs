//! Edits that move, turn, resize or settle bodies that a level already has.

use glam::{Mat2, Vec2};

use super::snap::Snap;
use super::survey::{BodyHandle, BodyOutline, LevelBody, bounds_of};
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, number_literal, point_literal, points_literal};
use crate::arcade::workshop::toolkit::BodyRoute;
use crate::arcade::workshop::toolset::{Stroke, spanning};

pub const QUARTER_TURN: Mat2 = Mat2::from_cols(Vec2::Y, Vec2::NEG_X);
pub const MIRROR: Mat2 = Mat2::from_cols(Vec2::NEG_X, Vec2::Y);

/// `others` are the rest of the level's bodies: a rope's end goes with the body that it is tied to.
pub fn shifted(level: &Revision, bodies: &[LevelBody], others: &[LevelBody], by: Vec2) -> RonText {
    let is_carried = |(_, knot): &&(String, Vec2)| {
        let mut loads =
            bodies.iter().filter(|body| !body.list.roams && body.outline != BodyOutline::Link);
        loads.any(|body| body.bounds.contains_local_point(*knot))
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

/// Turns or mirrors the bodies as one, keeping the middle of their foot. A land stays as it is.
pub fn turned(level: &Revision, bodies: &[LevelBody], turn: Mat2) -> RonText {
    let bodies: Vec<_> =
        bodies.iter().filter(|it| it.outline != BodyOutline::Skyline).cloned().collect();
    let mut text = level.text.clone();
    let Some(all) = bounds_of(&bodies) else { return text };
    let is_one_figure = matches!(&bodies[..], [body] if body.outline == BodyOutline::Figure);
    let room = if is_one_figure { all.extents() } else { (turn * all.extents()).abs() };
    let corner = all.mins + Vec2::X * ((all.extents().x - room.x) / 2.0).trunc();
    let place = |point: Vec2| corner + room / 2.0 + turn * (point - all.center());
    let mut values = Vec::new();
    for body in &bodies {
        let (path, size) = (&body.path, body.bounds.extents());
        let size = if body.is_sized() { (turn * size).abs() } else { size };
        let shift = place(body.bounds.center()) - size / 2.0 - body.bounds.mins;
        let moved =
            |at: Vec2| if body.outline == BodyOutline::Link { place(at) } else { at + shift };
        values
            .extend(body.points.iter().map(|(path, at)| (path.clone(), point_literal(moved(*at)))));
        values.extend(body.is_sized().then(|| (format!("{path}.size"), point_literal(size))));
        if let Some(push) = level.text.get(&format!("{path}.push")).and_then(|it| it.point()) {
            values.push((format!("{path}.push"), point_literal(turn * push)));
        }
        let stops: Vec<_> = body.stops.iter().map(|&stop| turn * stop).collect();
        if !stops.is_empty() && (body.list.route == Some(BodyRoute::Path) || turn == MIRROR) {
            values.extend(route_value(body, &stops));
        }
    }
    text.set_all(values);
    text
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
    let falls = heights.unwrap_or_default().into_iter().filter(|(path, height)| {
        find(path).is_some_and(|body| (body.bounds.mins.y - height).abs() > 0.11)
    });
    let mut text = level.text.clone();
    text.set_all(falls.map(|(path, height)| (format!("{path}.at.1"), number_literal(height))));
    text
}
