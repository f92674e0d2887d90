//! Lines a body up with the grid, and with what is next to it.

use glam::Vec2;

use super::level_body::{BodyOutline, LevelBody};
use crate::arcade::workshop::toolset::{Stroke, spanning};
use crate::sim::platform::Aabb;

/// Edges pull only on what is this near along them.
const NEARBY: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Snap {
    /// As `Edges`, and new bodies fall onto what is under them.
    #[default]
    Drop,
    Edges,
    /// Half units, and no edges.
    Off,
}

impl Snap {
    pub fn step(self) -> f32 {
        if self == Self::Off { 0.5 } else { 1.0 }
    }

    /// In radians.
    pub fn tilt(self) -> f32 {
        f32::to_radians(if self == Self::Off { 5.0 } else { 15.0 })
    }

    pub fn round(self, point: Vec2) -> Vec2 {
        (point / self.step()).round() * self.step()
    }

    /// What to add to `moving` for it to touch one of `others`, or failing that be flush with one.
    pub fn pull(self, moving: Aabb, others: &[LevelBody], stroke: &Stroke) -> Vec2 {
        // A key steps by whole units, and must be able to step away.
        let slack = if stroke.is_by_mouse { stroke.reach + 0.01 } else { Vec2::splat(0.51) };
        let edges =
            others.iter().filter(|_| self != Self::Off).filter_map(|other| match other.outline {
                BodyOutline::Link => None,
                _ if other.angle != 0.0 => None,
                BodyOutline::Skyline => {
                    let ends =
                        [moving.mins.x + 0.01, moving.maxs.x - 0.01].map(|x| other.top_at(x));
                    let top = ends.into_iter().flatten().reduce(f32::max)?;
                    Some(spanning(moving.mins.with_y(top), moving.maxs.with_y(top)))
                }
                _ => Some(other.bounds),
            });
        let is_near = |other: &Aabb| {
            (other.mins - NEARBY).cmple(moving.maxs).all()
                && moving.mins.cmple(other.maxs + NEARBY).all()
        };
        let near: Vec<_> = edges.filter(is_near).collect();
        Vec2::from_array([0, 1].map(|axis| {
            let least = |gaps: fn(&Aabb, &Aabb) -> [Vec2; 2]| {
                let gaps = near.iter().flat_map(|other| gaps(other, &moving)).map(|gap| gap[axis]);
                gaps.filter(|gap| gap.abs() <= slack[axis])
                    .min_by(|a, b| a.abs().total_cmp(&b.abs()))
            };
            let touching = least(|other, own| [other.maxs - own.mins, other.mins - own.maxs]);
            let flush = || least(|other, own| [other.mins - own.mins, other.maxs - own.maxs]);
            touching.or_else(flush).unwrap_or(0.0)
        }))
    }
}
