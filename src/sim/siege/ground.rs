//! Terrain: the part of a level that never moves or breaks.

use glam::Vec2;
use rapier2d::prelude::{Pose, SharedShape};
use serde::Deserialize;

use super::{Form, Shape};

/// How far land goes down, and on past the sides of a level.
const BEYOND: f32 = 60.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Ground {
    /// A skyline from left to right, solid below. The gap between two lands is a pit.
    Land(Vec<Vec2>),
    /// A ledge, wall or island; `at` is its bottom-left corner.
    Rock {
        at: Vec2,
        size: Vec2,
        #[serde(default)]
        shape: Form,
    },
}

impl Ground {
    /// The height of a land at `x`. One that reaches a side of the level goes on for ever there.
    pub fn height_at(&self, x: f32, level_width: f32) -> Option<f32> {
        let Self::Land(points) = self else { return None };
        let (first, last) = (points.first()?, points.last()?);
        if x < first.x {
            return (first.x <= 0.0).then_some(first.y);
        }
        if x >= last.x {
            return (last.x >= level_width).then_some(last.y);
        }
        let [from, to] = points.array_windows().find(|[from, to]| (from.x..to.x).contains(&x))?;
        Some(from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x))
    }

    /// The height of the highest land at `x`, unless there is a pit.
    pub fn land_at(ground: &[Self], x: f32, level_width: f32) -> Option<f32> {
        ground.iter().filter_map(|piece| piece.height_at(x, level_width)).reduce(f32::max)
    }

    pub fn contains(&self, point: Vec2, level_width: f32) -> bool {
        match *self {
            Self::Land(_) => self.height_at(point.x, level_width).is_some_and(|top| point.y < top),
            Self::Rock { at, size, shape } => {
                Shape { form: shape, size }.contains(point - at - size / 2.0)
            }
        }
    }

    /// Convex pieces that together fill it.
    pub(super) fn solids(&self, level_width: f32) -> Vec<(Pose, SharedShape)> {
        match *self {
            Self::Land(ref points) => {
                let before = points.first().filter(|point| point.x <= 0.0);
                let after = points.last().filter(|point| point.x >= level_width);
                let skyline: Vec<Vec2> = (before.map(|point| point - Vec2::X * BEYOND).into_iter())
                    .chain(points.iter().copied())
                    .chain(after.map(|point| point + Vec2::X * BEYOND))
                    .collect();
                skyline.array_windows().filter_map(|&[from, to]| column(from, to)).collect()
            }
            Self::Rock { at, size, shape } => {
                vec![(Pose::from_translation(at + size / 2.0), Shape { form: shape, size }.solid())]
            }
        }
    }
}

fn column(from: Vec2, to: Vec2) -> Option<(Pose, SharedShape)> {
    let corners = vec![from.with_y(-BEYOND), to.with_y(-BEYOND), to, from];
    let solid = (to.x - from.x > 0.01).then(|| SharedShape::convex_polyline(corners))??;
    Some((Pose::IDENTITY, solid))
}
