//! Where on a map one can stand and walk away from, by column.

use glam::{IVec2, Vec2};

use crate::sim::platform::{NavGraph, tile_floor};

#[derive(Debug)]
pub struct Grounds {
    /// For each column, the heights of its places, the highest first.
    columns: Vec<Vec<i32>>,
}

impl Grounds {
    /// The places that can be got to from `spawn`.
    pub fn new(nav: &NavGraph, spawn: IVec2, width: i32) -> Self {
        let (reached, mut columns) = (nav.reachable_from(spawn), vec![Vec::new(); width as usize]);
        for place in nav.places().iter().rev().filter(|place| reached.contains(place)) {
            columns.get_mut(place.x as usize).into_iter().for_each(|it| it.push(place.y));
        }
        Self { columns }
    }

    pub fn all(&self) -> impl Iterator<Item = IVec2> {
        (0..).zip(&self.columns).flat_map(|(x, ys)| ys.iter().map(move |&y| IVec2::new(x, y)))
    }

    /// Those at or straight below `point`, the highest first.
    pub fn below(&self, point: Vec2) -> impl Iterator<Item = IVec2> {
        let heights = self.columns.get(point.x as usize).into_iter().flatten();
        let lower = heights.filter(move |&&y| y as f32 <= point.y + 0.1);
        lower.map(move |&y| IVec2::new(point.x as i32, y))
    }

    /// The nearest to `point` of those that pass `test`.
    pub fn nearest(&self, point: Vec2, test: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let distance = |place: &IVec2| tile_floor(*place).distance_squared(point);
        self.all().filter(|&place| test(place)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Where someone with their feet at `point` stands, or will land.
    pub fn under(&self, point: Vec2) -> Option<IVec2> {
        let beside = [1.0, -1.0, 0.0].map(|step| self.below(point + Vec2::X * step).next());
        let highest = beside.into_iter().flatten().max_by_key(|place| place.y);
        highest.or_else(|| self.nearest(point, |_| true))
    }
}
