//! Edits that turn, tilt or mirror bodies, by hand or under gravity.

use glam::{Mat2, Vec2};

use super::level_body::{BodyOutline, LevelBody, bounds_of, parted};
use super::reshape::{route_value, settled};
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, number_literal, point_literal};
use crate::arcade::workshop::toolkit::BodyRoute;
use crate::arcade::workshop::toolset::{enclosing, spanning};
use crate::sim::platform::Aabb;
use crate::sim::siege::{Form, Shape};

pub const QUARTER_TURN: Mat2 = Mat2::from_cols(Vec2::Y, Vec2::NEG_X);
pub const MIRROR: Mat2 = Mat2::from_cols(Vec2::NEG_X, Vec2::Y);

/// Less than this is only the give in the physics.
const LEAST_TIP: f32 = 0.2;

/// A boxed body's new place.
struct Placing {
    centre: Vec2,
    shape: Shape,
    degrees: f32,
}

impl Placing {
    /// `body`, with its top towards `up` if it can be. A box that is square to the level needs no
    /// angle, and is written without one.
    fn new(body: &LevelBody, centre: Vec2, up: Vec2) -> Self {
        let degrees = (Vec2::Y.angle_to(up).to_degrees() * 10.0).round() / 10.0;
        let keeps_angle = degrees % 90.0 != 0.0 || body.shape.form == Form::Roof;
        if body.can_tilt() && keeps_angle {
            return Self { centre, shape: body.shape, degrees };
        }
        let (size, is_sideways) = (body.shape.size, body.is_sized() && degrees.abs() == 90.0);
        let size = if is_sideways { Vec2::new(size.y, size.x) } else { size };
        Self { centre, shape: Shape { size, ..body.shape }, degrees: 0.0 }
    }

    fn bounds(&self) -> Aabb {
        self.shape.bounds(self.degrees.to_radians()).translated(self.centre)
    }

    fn write(&self, body: &LevelBody, edits: &mut Edits) {
        let (path, shift) = (&body.path, self.bounds().mins - body.bounds.mins);
        let points = body.points.iter().map(|(path, at)| (path.clone(), point_literal(at + shift)));
        edits.values.extend(points);
        if body.is_sized() {
            edits.values.push((format!("{path}.size"), point_literal(self.shape.size)));
        }
        if self.degrees != 0.0 {
            edits.values.push((format!("{path}.angle"), number_literal(self.degrees)));
        } else if body.angle != 0.0 {
            edits.removals.push(format!("{path}.angle"));
        }
    }
}

#[derive(Default)]
struct Edits {
    values: Vec<(String, String)>,
    removals: Vec<String>,
}

impl Edits {
    fn made_to(self, level: &Revision) -> RonText {
        let mut text = level.text.clone();
        text.set_all(self.values);
        self.removals.iter().for_each(|path| text.remove(path));
        text
    }
}

/// Turns or mirrors the bodies as one, keeping the middle of their foot. A land stays as it is.
pub fn turned(level: &Revision, bodies: &[LevelBody], turn: Mat2) -> RonText {
    let bodies: Vec<_> =
        bodies.iter().filter(|it| it.outline != BodyOutline::Skyline).cloned().collect();
    let placing = |body: &LevelBody, shift: Vec2| {
        let up = Vec2::from_angle(body.angle).perp();
        Placing::new(body, turn * body.in_level(Vec2::ZERO) + shift, turn * up)
    };
    let turned_bounds = |body: &LevelBody| match body.outline {
        BodyOutline::Link => enclosing(body.places().map(|at| spanning(turn * at, turn * at))),
        _ => Some(placing(body, Vec2::ZERO).bounds()),
    };
    let rooms = bounds_of(&bodies).zip(enclosing(bodies.iter().filter_map(turned_bounds)));
    let Some((old, new)) = rooms else { return level.text.clone() };
    let inset = ((old.extents().x - new.extents().x) / 2.0).trunc();
    let shift = old.mins + Vec2::X * inset - new.mins;

    let mut edits = Edits::default();
    for body in &bodies {
        let push = format!("{}.push", body.path);
        if body.outline == BodyOutline::Link {
            let end =
                |(path, at): &(String, Vec2)| (path.clone(), point_literal(turn * at + shift));
            edits.values.extend(body.points.iter().map(end));
        } else {
            placing(body, shift).write(body, &mut edits);
        }
        if let Some(old) = level.text.get(&push).and_then(|it| it.point()) {
            edits.values.push((push, point_literal(turn * old)));
        }
        let stops: Vec<_> = body.stops.iter().map(|&stop| turn * stop).collect();
        if !stops.is_empty() && (body.list.route == Some(BodyRoute::Path) || turn == MIRROR) {
            edits.values.extend(route_value(body, &stops));
        }
    }
    edits.made_to(level)
}

/// Lets those of `bodies` fall that can, and the tilted ones tip until something holds them.
pub fn tipped(level: &Revision, bodies: &[LevelBody]) -> RonText {
    let paths: Vec<_> = bodies.iter().map(|body| body.path.clone()).collect();
    let dropped = level.with(settled(level, bodies));
    let bodies = parted(&dropped, &paths).0;
    let find = |path: &str| bodies.iter().find(|body| body.path == path);
    let leanings = dropped.sketch().map(|sketch| sketch.leanings(&|path| find(path).is_some()));

    let mut edits = Edits::default();
    for leaning in leanings.unwrap_or_default() {
        let Some(body) = find(&leaning.path) else { continue };
        let placing = Placing::new(body, leaning.centre, Vec2::from_angle(leaning.angle).perp());
        let [old, new] = [body.bounds, placing.bounds()];
        if old.mins.distance(new.mins).max(old.maxs.distance(new.maxs)) > LEAST_TIP {
            placing.write(body, &mut edits);
        }
    }
    if edits.values.is_empty() {
        return dropped.text;
    }
    // What stood on them comes down too.
    let leant = level.with(edits.made_to(&dropped));
    settled(&leant, &parted(&leant, &paths).0)
}
