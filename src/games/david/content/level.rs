//! The level file. `docs/levels/david.md` is the reference.

use std::sync::Arc;

use glam::Vec2;
use serde::Deserialize;
use strum::IntoStaticStr;

use super::{Count, Enemy, Fixture, Piece, RangePlan, Rock, Smashup};
use crate::games::sling::rules::{Brief, Feat, Par, Tip};
use crate::sim::siege::{Block, BodySpec, Ground, Plan, Rope};

/// So that no rock can shove him.
const GIANT_DENSITY: f32 = 12.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "DavidLevel", deny_unknown_fields)]
pub struct Level {
    pub title: String,
    #[serde(default)]
    pub hint: String,
    #[serde(default)]
    pub region: Landscape,
    pub par: Par,
    #[serde(default)]
    pub feats: Vec<Feat<Count>>,
    #[serde(default)]
    pub tip: Option<Tip>,
    /// Whether a throw is shown, until the player has made one.
    #[serde(default)]
    pub lesson: bool,
    pub rocks: Vec<Rock>,
    /// How many seconds of a throw's flight the dotted line shows.
    #[serde(default = "usual_guide")]
    pub guide: f32,
    /// Where his feet are.
    #[serde(default = "usual_place")]
    pub david: Vec2,
    pub ground: Vec<Ground>,
    #[serde(default)]
    pub(super) blocks: Vec<Block>,
    #[serde(default)]
    pub(super) ropes: Vec<Rope>,
    #[serde(default)]
    pub fixtures: Vec<Fixture>,
    #[serde(default)]
    pub enemies: Vec<EnemySpec>,
    #[serde(default)]
    pub(super) smashups: Vec<Placed<Smashup>>,
    #[serde(default)]
    pub props: Vec<Placed<Prop>>,
    /// The range has targets in place of enemies.
    #[serde(skip)]
    pub range: Option<RangePlan>,
    /// The next camp of a daily raid.
    #[serde(skip)]
    pub then: Option<Arc<Self>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Landscape {
    #[default]
    Hills,
    Valley,
    Camp,
}

/// Scenery that nothing touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Prop {
    Tent,
    Banner,
    Fire,
    Torch,
    Palm,
    Olive,
    Sheep,
    /// A distant column, from the ground up to `at`, for a ledge to seem to rest on.
    Pillar,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placed<T> {
    pub kind: T,
    /// The bottom-left corner.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemySpec {
    pub kind: Enemy,
    pub at: Vec2,
    /// How far to the right he walks and back, once the first rock is thrown.
    #[serde(default)]
    pub patrol: f32,
}

fn usual_guide() -> f32 {
    0.35
}

fn usual_place() -> Vec2 {
    Vec2::new(13.0, 7.0)
}

impl Level {
    /// Every level is what an 80x24 window shows, so that no throw is blind.
    pub const SIZE: Vec2 = Vec2::new(80.0, 44.0);
    /// From David's feet to the hand that holds the sling.
    pub const RAISED_HAND: Vec2 = Vec2::new(-4.5, 11.5);

    pub fn brief(&self) -> Brief<'_, Count> {
        let Self { title, hint, tip, par, feats, .. } = self;
        Brief { title, hint, tip: tip.as_ref(), par: *par, feats, size: Self::SIZE }
    }

    /// The centre of the whirl.
    pub fn sling(&self) -> Vec2 {
        self.david + Self::RAISED_HAND
    }

    /// The height of the land at `x`, unless there is a pit.
    pub fn land_at(&self, x: f32) -> Option<f32> {
        Ground::land_at(&self.ground, x, Self::SIZE.x)
    }

    /// With the body that `enemy` gives for each.
    pub(super) fn plan_with(&self, enemy: fn(&EnemySpec) -> (Piece, BodySpec)) -> Plan<'_, Piece> {
        let smashups = self.smashups.iter().map(|&Placed { kind, at }| {
            (Piece::Smashup(kind), BodySpec::target(at, kind.tuning().size, kind.tuning().health))
        });
        Plan::new(Self::SIZE, &self.ground, &self.ropes)
            .blocks(Piece::Block, &self.blocks)
            .bodies("enemies", self.enemies.iter().map(enemy))
            .bodies("smashups", smashups)
            .bodies("fixtures", self.fixtures.iter().map(Fixture::body))
    }
}

impl EnemySpec {
    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let body = BodySpec::target(self.at, self.kind.tuning().size, self.kind.tuning().health);
        let density = if self.kind == Enemy::Goliath { GIANT_DENSITY } else { body.density };
        (Piece::Enemy(self.kind, self.kind == Enemy::Shield), BodySpec { density, ..body })
    }
}
