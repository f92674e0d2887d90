//! A value for each tile in and around the view, worked out once a frame: drawing a tile asks
//! about a dozen of its neighbours.

use std::ops::Index;

use glam::IVec2;

use super::map::view_bounds;
use crate::gfx::Camera;

pub struct TileGrid<T> {
    min: IVec2,
    width: i32,
    values: Vec<T>,
}

impl<T> TileGrid<T> {
    /// Holds the tiles in view and `margin` more on each side.
    pub fn new(camera: Camera, margin: IVec2, value: impl Fn(IVec2) -> T) -> Self {
        let (min, max) = view_bounds(camera, margin);
        let size = (max - min + 1).max(IVec2::ZERO);
        let mut values = Vec::with_capacity(size.element_product() as usize);
        for y in min.y..max.y + 1 {
            values.extend((min.x..max.x + 1).map(|x| value(IVec2::new(x, y))));
        }
        Self { min, width: size.x, values }
    }
}

impl<T> Index<IVec2> for TileGrid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: IVec2) -> &T {
        &self.values[((at.y - self.min.y) * self.width + at.x - self.min.x) as usize]
    }
}
