//! The bodies that a level's text holds: where each is, and what can be taken hold of.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::Vec2;

use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::RonValue;
use crate::arcade::workshop::toolkit::{BodyList, BodyRoute};
use crate::arcade::workshop::toolset::{Stroke, enclosing, spanning};
use crate::sim::platform::Aabb;
use crate::sim::siege::{Form, Ground, Shape};

/// Of a body that the game can't size.
const SOME_SIZE: Vec2 = Vec2::splat(4.0);
/// A point on an edge is inside, whatever the sums have added.
const HAIR: f32 = 1e-3;

#[derive(Clone)]
pub struct LevelBody {
    /// In the file, such as `blocks.3`.
    pub path: String,
    pub list: &'static BodyList,
    pub name: String,
    /// In the text; empty for a spot that the level leaves to the game.
    pub span: Range<usize>,
    pub outline: BodyOutline,
    pub bounds: Aabb,
    /// Before it is tilted by `angle` radians.
    pub shape: Shape,
    pub angle: f32,
    /// The points that place it, by their paths.
    pub points: Vec<(String, Vec2)>,
    /// Of its route, from its middle.
    pub stops: Vec<Vec2>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BodyOutline {
    /// Of a size that the game gives it.
    Figure,
    /// With a `size`.
    Block,
    Ball,
    /// From one point to another.
    Link,
    /// Solid below its points.
    Skyline,
}

/// A part of a body that can be dragged by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BodyHandle {
    /// The top right one.
    Corner,
    Point(usize),
    Stop(usize),
}

pub fn level_bodies(level: &Revision) -> Vec<LevelBody> {
    let sizes = level.sketch().map(|sketch| sketch.body_sizes()).unwrap_or_default();
    let mut bodies = Vec::new();
    for list in &level.toolkit.format.lists {
        let value = level.text.get(&list.field);
        if list.spot.is_some() {
            bodies.extend(LevelBody::of_spot(list, value));
            continue;
        }
        let items = value.into_iter().flat_map(RonValue::items).enumerate();
        bodies.extend(
            items.filter(|(_, item)| list.head.is_empty() || item.head() == list.head).filter_map(
                |(index, item)| {
                    LevelBody::of_item(list, format!("{}.{index}", list.field), item, &sizes)
                },
            ),
        );
    }
    bodies
}

/// The bodies at `paths`, and the others.
pub fn parted(level: &Revision, paths: &[String]) -> (Vec<LevelBody>, Vec<LevelBody>) {
    level_bodies(level).into_iter().partition(|body| paths.contains(&body.path))
}

/// What a stroke begins on: what it is exactly on before what it is near, and the smallest first.
pub fn pointed_at<'b>(bodies: &'b [LevelBody], stroke: &Stroke) -> Option<&'b LevelBody> {
    let area = |body: &&LevelBody| match body.outline {
        BodyOutline::Link => 0.0,
        _ => body.bounds.extents().element_product(),
    };
    let is_land = |body: &LevelBody| body.outline == BodyOutline::Skyline;
    let smallest = |reach, of_land| {
        let hit = bodies.iter().filter(|it| is_land(it) == of_land && it.holds(stroke.from, reach));
        hit.min_by(|a, b| area(a).total_cmp(&area(b)))
    };
    let passes = [(Vec2::ZERO, false), (stroke.reach * 0.9, false), (Vec2::ZERO, true)];
    passes.into_iter().find_map(|(reach, of_land)| smallest(reach, of_land))
}

pub fn bounds_of(bodies: &[LevelBody]) -> Option<Aabb> {
    enclosing(bodies.iter().map(|body| body.bounds))
}

impl LevelBody {
    fn of_spot(list: &'static BodyList, value: Option<RonValue>) -> Option<Self> {
        let spot = list.spot?;
        let at = value.and_then(RonValue::point).or(spot.usual)?;
        Some(Self {
            path: list.field.clone(),
            list,
            name: list.name.clone(),
            span: value.map_or(0..0, RonValue::whole_span),
            outline: BodyOutline::Figure,
            bounds: spanning(at + spot.corners.0, at + spot.corners.1),
            shape: Shape::rectangle(spot.corners.1 - spot.corners.0),
            angle: 0.0,
            points: vec![(list.field.clone(), at)],
            stops: Vec::new(),
        })
    }

    fn of_item(
        list: &'static BodyList,
        path: String,
        item: RonValue,
        sizes: &BTreeMap<String, Vec2>,
    ) -> Option<Self> {
        let point = |field: &str| Some((format!("{path}.{field}"), item.get(field)?.point()?));
        let word = |field| item.get(field).map(RonValue::text);
        let size = item.get("size").and_then(RonValue::point);
        let (outline, points) = match (point("at"), point("from"), point("to")) {
            (Some(at), ..) if size.is_none() => (BodyOutline::Figure, vec![at]),
            (Some(at), ..) if word("shape") == Some("Ball") => (BodyOutline::Ball, vec![at]),
            (Some(at), ..) => (BodyOutline::Block, vec![at]),
            (_, Some(from), Some(to)) => (BodyOutline::Link, vec![from, to]),
            _ => (BodyOutline::Skyline, (0..).map_while(|at| point(&format!("0.{at}"))).collect()),
        };
        let form = word("shape").and_then(|it| ron::from_str(it).ok()).unwrap_or(Form::Box);
        let shape = Shape { form, size: size.or(sizes.get(&path).copied()).unwrap_or(SOME_SIZE) };
        let angle = item.get("angle").and_then(RonValue::number).unwrap_or(0.0).to_radians();
        let mut bounds = enclosing(points.iter().map(|&(_, at)| spanning(at, at)))?;
        match outline {
            BodyOutline::Link => {}
            BodyOutline::Skyline => bounds.mins.y = bounds.mins.y.min(0.0),
            _ => bounds.maxs += shape.bounds(angle).extents(),
        }
        let stops = match list.route {
            Some(BodyRoute::Patrol) => {
                Vec::from_iter(item.get("patrol").and_then(|it| Some(Vec2::X * it.number()?)))
            }
            _ => item
                .get("path")
                .into_iter()
                .flat_map(RonValue::items)
                .filter_map(RonValue::point)
                .collect(),
        };
        let name = match (word("kind"), word("of")) {
            (Some(kind), _) => kind.to_owned(),
            (_, Some(material)) => format!("{material} {}", list.name.to_lowercase()),
            _ => list.name.clone(),
        };
        let span = item.whole_span();
        Some(Self { path, list, name, span, outline, bounds, shape, angle, points, stops })
    }

    pub fn can_tilt(&self) -> bool {
        self.outline == BodyOutline::Link || self.list.tilts && self.outline == BodyOutline::Block
    }

    /// The point that is `offset` from its centre, along its own sides.
    pub fn in_level(&self, offset: Vec2) -> Vec2 {
        let centre = self.bounds.mins - self.shape.bounds(self.angle).mins;
        centre + Vec2::from_angle(self.angle).rotate(offset)
    }

    /// Undoes [`LevelBody::in_level`].
    pub fn offset_of(&self, point: Vec2) -> Vec2 {
        Vec2::from_angle(-self.angle).rotate(point - self.in_level(Vec2::ZERO))
    }

    pub fn is_sized(&self) -> bool {
        matches!(self.outline, BodyOutline::Block | BodyOutline::Ball)
    }

    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        self.points.iter().map(|&(_, at)| at)
    }

    /// The height of a land's top at `x`.
    pub fn top_at(&self, x: f32) -> Option<f32> {
        let land =
            (self.outline == BodyOutline::Skyline).then(|| Ground::Land(self.places().collect()));
        land?.height_at(x, f32::INFINITY)
    }

    pub fn holds(&self, point: Vec2, reach: Vec2) -> bool {
        match (self.outline, &self.points[..]) {
            (BodyOutline::Skyline, _) => self.top_at(point.x).is_some_and(|top| point.y <= top),
            (BodyOutline::Link, &[(_, from), (_, to)]) if self.list.ties => {
                distance_to_line(point, from, to) <= reach.max_element().max(0.6)
            }
            (BodyOutline::Link, _) => self.places().any(|end| end.distance(point) <= SOME_SIZE.x),
            _ => self.offset_of(point).abs().cmple(self.shape.size / 2.0 + reach + HAIR).all(),
        }
    }

    pub fn handles(&self) -> Vec<(BodyHandle, Vec2)> {
        let has_points = matches!(self.outline, BodyOutline::Link | BodyOutline::Skyline);
        let points = self.places().enumerate().filter(|_| has_points);
        let stops = self.stops.iter().enumerate();
        let corner = self.in_level(self.shape.size / 2.0 + 0.5);
        (points.map(|(index, at)| (BodyHandle::Point(index), at)))
            .chain(
                stops.map(|(index, stop)| (BodyHandle::Stop(index), self.bounds.center() + stop)),
            )
            .chain(self.is_sized().then_some((BodyHandle::Corner, corner)))
            .collect()
    }

    /// The nearest that a stroke begins within reach of.
    pub fn handle_at(&self, stroke: &Stroke) -> Option<BodyHandle> {
        let gap = |at: Vec2| {
            ((at - stroke.from).abs() / stroke.reach.max(Vec2::splat(0.75))).max_element()
        };
        let near = self.handles().into_iter().filter(|&(_, at)| gap(at) <= 1.01);
        near.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))).map(|(handle, _)| handle)
    }
}

pub fn distance_to_line(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(1e-6);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}
