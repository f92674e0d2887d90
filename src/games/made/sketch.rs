//! A level as the workshop sees it: standing still, and drawn by its own game.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::gfx::{Camera, Canvas};
use crate::sim::platform::{Physique, TileMap};
use crate::sim::siege::Tipped;

/// A game makes one of any level that it can draw, however unfit that is to play.
pub trait Sketch: Send {
    /// In world units.
    fn size(&self) -> Vec2;

    /// Covers the canvas. A level of tiles is always drawn at
    /// [`TILE_PIXELS`](crate::gfx::tiles::TILE_PIXELS).
    fn draw(&self, canvas: &mut Canvas, camera: Camera);

    /// By their paths in the file, such as `slimes.3`.
    fn body_sizes(&self) -> BTreeMap<String, Vec2> {
        BTreeMap::new()
    }

    /// See [`Plan::resting_heights`](crate::sim::siege::Plan::resting_heights).
    fn resting_heights(&self, _falls: &dyn Fn(&str) -> bool) -> Vec<(String, f32)> {
        Vec::new()
    }

    /// See [`Plan::leanings`](crate::sim::siege::Plan::leanings).
    fn leanings(&self, _tips: &dyn Fn(&str) -> bool) -> Vec<Tipped> {
        Vec::new()
    }

    /// What the player walks on, and how they jump.
    fn footing(&self) -> Option<(&TileMap, Physique)> {
        None
    }
}
