//! What the two games' level files have in common, and the world that is built from it.

use glam::Vec2;
use serde::Deserialize;

use super::{BodyMotion, BodySpec, Form, Ground, Kind, Material, Rope, Shape, Siege};
use crate::sim::Id;

/// A block in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub of: Material,
    /// The bottom-left corner of the upright box round it, so that whole numbers fall on whole
    /// pixels, and a tilted block stands on its lowest corner.
    pub at: Vec2,
    pub size: Vec2,
    #[serde(default)]
    pub shape: Form,
    /// Degrees, anticlockwise.
    #[serde(default)]
    pub angle: f32,
    /// Turns about its centre instead of falling.
    #[serde(default)]
    pub pinned: bool,
}

impl Block {
    fn body(&self) -> BodySpec {
        let shape = Shape { form: self.shape, size: self.size };
        let motion = if self.pinned { BodyMotion::Pinned } else { BodyMotion::Free };
        let angle = self.angle.to_radians();
        let centre = self.at - shape.bounds(angle).mins;
        BodySpec { motion, angle, ..BodySpec::block(self.of, shape, centre) }
    }
}

/// A level, ready to be checked or built. Problems are placed on the understanding that the file's
/// fields are named `size`, `ground`, `blocks` and `ropes`.
pub struct Plan<'a, K> {
    pub(super) size: Vec2,
    pub(super) ground: &'a [Ground],
    pub(super) ropes: &'a [Rope],
    pub(super) bodies: Vec<Planned<K>>,
}

pub(super) struct Planned<K> {
    /// Where it is in the file, such as `blocks.3`.
    pub path: String,
    pub kind: K,
    pub spec: BodySpec,
}

impl<'a, K: Kind> Plan<'a, K> {
    pub fn new(size: Vec2, ground: &'a [Ground], ropes: &'a [Rope]) -> Self {
        Self { size, ground, ropes, bodies: Vec::new() }
    }

    pub fn blocks(self, kind: K, blocks: &[Block]) -> Self {
        self.bodies("blocks", blocks.iter().map(|block| (kind, block.body())))
    }

    /// Adds one body for each entry of the file's list `field`.
    pub fn bodies(mut self, field: &str, bodies: impl IntoIterator<Item = (K, BodySpec)>) -> Self {
        let planned =
            |(index, (kind, spec))| Planned { path: format!("{field}.{index}"), kind, spec };
        self.bodies.extend(bodies.into_iter().enumerate().map(planned));
        self
    }

    /// Only for a plan with no [`Plan::problems`]: rapier can't take impossible values.
    pub fn build(&self) -> Siege<K> {
        self.build_with_ids().0
    }

    pub(super) fn build_with_ids(&self) -> (Siege<K>, Vec<Id>) {
        let mut siege = Siege::new(self.size.x, self.ground);
        let ids = self.bodies.iter().map(|body| siege.spawn(body.kind, &body.spec)).collect();
        for &rope in self.ropes {
            siege.tie(rope);
        }
        (siege, ids)
    }
}
