//! What can be bumped into, and the casts that find it.
//!
//! The grid is the broad phase and parry the narrow one. A box that moves along an axis is cast
//! as a ray against obstacles grown by its size.

use glam::{IVec2, Vec2};
use rapier2d::parry::query::{Ray, RayCast};

use super::{Aabb, Footing, Tile, TileMap, tile_at};

/// Boxes that overlap by less than this only touch, so rounding never catches on a seam.
pub(super) const SKIN: f32 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Tile(IVec2),
    /// An index into [`Terrain::blocks`].
    Block(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RayHit {
    pub point: Vec2,
    pub distance: f32,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug)]
pub struct Terrain<'a> {
    pub map: &'a TileMap,
    /// Solid things that are not part of the grid.
    pub blocks: &'a [Aabb],
}

/// Whether two boxes do more than touch.
pub fn overlap(a: &Aabb, b: &Aabb) -> bool {
    (a.mins + SKIN).cmplt(b.maxs).all() && (b.mins + SKIN).cmplt(a.maxs).all()
}

/// How far along the line from `from` to `to` it first is inside `bounds`.
pub fn ray_meets(bounds: &Aabb, from: Vec2, to: Vec2) -> Option<f32> {
    let share = bounds.cast_local_ray(&Ray::new(from, to - from), 1.0, true)?;
    Some(share * from.distance(to))
}

fn tile_bounds(at: IVec2) -> Aabb {
    Aabb::new(at.as_vec2(), at.as_vec2() + 1.0)
}

impl<'a> Terrain<'a> {
    /// A map with no blocks.
    pub fn of(map: &'a TileMap) -> Self {
        Self { map, blocks: &[] }
    }

    /// The first solid thing on a line. One-way platforms stop neither sight nor shots.
    pub fn cast_ray(&self, from: Vec2, to: Vec2) -> Option<RayHit> {
        let blocks = self.blocks.iter().enumerate().filter_map(|(index, block)| {
            Some((ray_meets(block, from, to)?, Obstacle::Block(index)))
        });
        let (distance, obstacle) =
            blocks.chain(self.first_solid_tile(from, to)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let point = from + (to - from).normalize_or_zero() * distance;
        Some(RayHit { point, distance, obstacle })
    }

    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.cast_ray(from, to).is_none()
    }

    /// Visits each tile on the line in turn, so that no speed can skip one.
    fn first_solid_tile(&self, from: Vec2, to: Vec2) -> Option<(f32, Obstacle)> {
        let (mut at, last, line) = (tile_at(from), tile_at(to), to - from);
        let step = (last - at).signum();
        let mut share = 0.0;
        while !self.map.is_solid(at) {
            if at == last {
                return None;
            }
            let border = ((at + step.max(IVec2::ZERO)).as_vec2() - from) / line;
            let axis = usize::from(at.x == last.x || (at.y != last.y && border.y < border.x));
            share = border[axis];
            at[axis] += step[axis];
        }
        Some((share * line.length(), Obstacle::Tile(at)))
    }

    /// Whether a box is clear of everything solid.
    pub fn fits(&self, bounds: &Aabb) -> bool {
        self.touched(bounds, |tile| tile.footing == Footing::Solid).is_none()
            && !self.blocks.iter().any(|block| overlap(block, bounds))
    }

    /// A tile under a box that passes `test`.
    pub fn touched(&self, bounds: &Aabb, test: impl Fn(&Tile) -> bool) -> Option<IVec2> {
        let (low, high) = (tile_at(bounds.mins + SKIN), tile_at(bounds.maxs - SKIN));
        for y in low.y..high.y + 1 {
            for x in low.x..high.x + 1 {
                if test(self.map.tile(IVec2::new(x, y))) {
                    return Some(IVec2::new(x, y));
                }
            }
        }
        None
    }

    /// Whether there is ground just under a point.
    pub fn bears(&self, point: Vec2) -> bool {
        let below = point - Vec2::Y * 0.1;
        self.map.tile(tile_at(below)).footing != Footing::Open
            || self.blocks.iter().any(|block| block.contains_local_point(below))
    }

    /// Whether a fall from `point` ends on ground or in water within `depth` tiles, past no hazard.
    pub fn is_safe_fall(&self, point: Vec2, depth: i32) -> bool {
        let top = tile_at(point + Vec2::Y * 0.1);
        let mut column = (0..=depth + 1).map(|below| self.map.tile(top - IVec2::Y * below));
        let end = column.find(|tile| tile.hazard || tile.water || tile.footing != Footing::Open);
        end.is_some_and(|tile| !tile.hazard)
    }

    /// The first obstacle in the way of a box that moves by `offset`, along one axis.
    /// What the box is already inside is ignored, so nothing is ever trapped.
    pub(super) fn sweep(&self, bounds: &Aabb, offset: Vec2, lands: bool) -> Option<Aabb> {
        let length = offset.x.abs() + offset.y.abs();
        let ray = Ray::new(bounds.center(), offset / length);
        let growth = bounds.half_extents() - SKIN;
        let stops = |footing| match footing {
            Footing::Open => false,
            Footing::Solid => true,
            Footing::OneWay => lands && offset.y < 0.0,
        };
        let mut nearest = (length + SKIN, None);
        let mut consider = |obstacle: Aabb| {
            let cast = obstacle.add_half_extents(growth).cast_local_ray(&ray, nearest.0, true);
            if let Some(distance) = cast.filter(|&distance| distance > 0.0) {
                nearest = (distance, Some(obstacle));
            }
        };
        let low = tile_at(bounds.mins + (offset - SKIN).min(Vec2::ZERO));
        let high = tile_at(bounds.maxs + (offset + SKIN).max(Vec2::ZERO));
        for y in low.y..high.y + 1 {
            for x in low.x..high.x + 1 {
                if stops(self.map.tile(IVec2::new(x, y)).footing) {
                    consider(tile_bounds(IVec2::new(x, y)));
                }
            }
        }
        self.blocks.iter().copied().for_each(consider);
        nearest.1
    }
}
