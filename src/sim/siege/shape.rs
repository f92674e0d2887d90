//! The outlines that bodies and rocks can have.

use glam::Vec2;
use rapier2d::prelude::{Aabb, SharedShape};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Form {
    #[default]
    Box,
    Ball,
    /// A triangle with its tip above the middle of its base.
    Roof,
}

/// A form that fills a box of `size`, centred on the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub size: Vec2,
}

impl Shape {
    pub const fn rectangle(size: Vec2) -> Self {
        Self { form: Form::Box, size }
    }

    pub const fn ball(radius: f32) -> Self {
        Self { form: Form::Ball, size: Vec2::splat(radius * 2.0) }
    }

    pub fn area(self) -> f32 {
        let share = match self.form {
            Form::Box => 1.0,
            Form::Ball => std::f32::consts::FRAC_PI_4,
            Form::Roof => 0.5,
        };
        self.size.element_product() * share
    }

    /// Whether `point`, measured from the centre, is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        let unit = point / (self.size / 2.0);
        match self.form {
            Form::Box => unit.abs().max_element() <= 1.0,
            Form::Ball => unit.length_squared() <= 1.0,
            Form::Roof => unit.y >= -1.0 && unit.x.abs() * 2.0 <= 1.0 - unit.y,
        }
    }

    /// The upright box round it, measured from the centre, when it is turned by `angle` radians.
    pub fn bounds(self, angle: f32) -> Aabb {
        let half = self.size / 2.0;
        let top = match self.form {
            _ if angle == 0.0 => return Aabb::new(-half, half),
            Form::Ball => return Aabb::new(-half, half),
            Form::Box => half,
            Form::Roof => half.with_x(0.0),
        };
        let corners = [-half, half.with_y(-half.y), top, top.with_x(-top.x)];
        Aabb::from_points(corners.map(|corner| Vec2::from_angle(angle).rotate(corner)))
    }

    pub(super) fn solid(self) -> SharedShape {
        let half = self.size / 2.0;
        match self.form {
            Form::Box => SharedShape::cuboid(half.x, half.y),
            Form::Ball => SharedShape::ball(half.x),
            Form::Roof => SharedShape::triangle(-half, half.with_y(-half.y), half.with_x(0.0)),
        }
    }
}
