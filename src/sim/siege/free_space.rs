//! The room that a level's walls leave, in unit squares, and how far things can get in it.
//!
//! Every answer errs towards "it can": a square stands for any point in it.

use std::collections::BinaryHeap;

use glam::{IVec2, Vec2};
use rapier2d::prelude::{Aabb, Pose, SharedShape};

/// From the middle of a square to its corners.
const SLACK: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// Nothing comes back from farther outside a level's sides or below its foot.
const MARGIN: IVec2 = IVec2::new(20, 8);
/// Anything thicker is taken to be this thin.
const LARGEST_RADIUS: f32 = 2.0;
/// What a step takes from a range, in half units. A throw goes less high than far.
const SIDEWAYS: u32 = 2;
const UPWARD: u32 = 3;

pub(super) struct FreeSpace {
    /// The squares run from `-MARGIN` up to this.
    end: IVec2,
    /// From each square's middle to the nearest wall, up to [`LARGEST_RADIUS`].
    clearance: Vec<f32>,
}

/// Where something starts, and how far it may go from there. The range may be infinite.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub bounds: Aabb,
    pub range: f32,
}

/// The squares that the middle of something can get to.
pub(super) struct Spread<'a> {
    space: &'a FreeSpace,
    radius: f32,
    /// One more than the range that is left on arrival; 0 where it never arrives.
    left: Vec<u32>,
}

impl FreeSpace {
    pub fn new(level_size: Vec2, walls: &[(Pose, SharedShape)]) -> Self {
        let bounds = |(pose, solid): &(Pose, SharedShape)| solid.compute_aabb(pose);
        let top = walls.iter().map(|wall| bounds(wall).maxs.y).fold(level_size.y, f32::max);
        let end = level_size.with_y(top).ceil().as_ivec2() + MARGIN;
        let squares = (end + MARGIN).element_product() as usize;
        let mut space = Self { end, clearance: vec![LARGEST_RADIUS; squares] };
        for wall @ (pose, solid) in walls {
            for square in space.squares(bounds(wall), LARGEST_RADIUS) {
                if let Some(index) =
                    space.index(square).filter(|&index| space.clearance[index] > 0.0)
                {
                    let distance = solid.distance_to_point(pose, middle(square), true);
                    space.clearance[index] = space.clearance[index].min(distance);
                }
            }
        }
        space
    }

    /// Where a ball of `radius` can get to. If it `falls`, going down costs nothing, even on a slope.
    pub fn spread(&self, origins: &[Origin], radius: f32, falls: bool) -> Spread<'_> {
        let radius = radius.min(LARGEST_RADIUS);
        let down = if falls { 0 } else { SIDEWAYS };
        let steps = [(1, 0, SIDEWAYS), (-1, 0, SIDEWAYS), (0, 1, UPWARD), (0, -1, down)];
        let slopes = [(1, -1, down * 2), (-1, -1, down * 2)];
        let mut left = vec![0; self.clearance.len()];
        let mut arrive = |square: IVec2, range: u32| {
            let index = self.index(square)?;
            let fits = self.clearance[index] > (radius - SLACK).max(0.0);
            (fits && range > left[index]).then(|| {
                left[index] = range;
                (range, square.to_array())
            })
        };
        let mut pending = BinaryHeap::new();
        for origin in origins {
            let range = (origin.range * SIDEWAYS as f32 + 1.0) as u32;
            let squares = self.squares(origin.bounds, 0.0);
            pending.extend(squares.filter_map(|square| arrive(square, range)));
        }
        while let Some((range, [x, y])) = pending.pop() {
            for (across, up, cost) in steps.into_iter().chain(slopes) {
                pending.extend(arrive(IVec2::new(x + across, y + up), range.saturating_sub(cost)));
            }
        }
        Spread { space: self, radius, left }
    }

    /// The squares that come within `margin` of `bounds`.
    fn squares(&self, bounds: Aabb, margin: f32) -> impl Iterator<Item = IVec2> + use<> {
        let min = (bounds.mins - margin).floor().as_ivec2().max(-MARGIN);
        let max = (bounds.maxs + margin).ceil().as_ivec2().min(self.end);
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
    }

    fn index(&self, square: IVec2) -> Option<usize> {
        let (at, size) = (square + MARGIN, self.end + MARGIN);
        (at.min_element() >= 0 && at.cmplt(size).all()).then(|| (at.y * size.x + at.x) as usize)
    }
}

impl Spread<'_> {
    /// Whether it can touch `bounds`.
    pub fn touches(&self, bounds: Aabb) -> bool {
        self.comes_within(self.radius, bounds)
    }

    /// Whether its middle can come this near to `bounds`, with a wall between them or not.
    pub fn comes_within(&self, distance: f32, bounds: Aabb) -> bool {
        self.space.squares(bounds, distance + SLACK).any(|square| {
            let at = middle(square);
            self.space.index(square).is_some_and(|index| self.left[index] > 0)
                && at.distance(at.max(bounds.mins).min(bounds.maxs)) <= distance + SLACK
        })
    }
}

fn middle(square: IVec2) -> Vec2 {
    square.as_vec2() + 0.5
}
