//! The level file. `docs/levels/slimes.md` is the reference.

use glam::Vec2;
use serde::Deserialize;

use super::{Ammo, Piece, TUNING};
use crate::sim::siege::{Block, BodyMotion, BodySpec, Ground, PatrolPath, Role, Rope, Shape};

const AMMO: usize = 5;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "SlimesLevel", deny_unknown_fields)]
pub struct Level {
    pub title: String,
    #[serde(default)]
    pub hint: String,
    #[serde(default)]
    pub mood: Mood,
    #[serde(default = "one_screen")]
    pub size: Vec2,
    /// The middle of the slingshot's mouth.
    #[serde(default = "usual_sling")]
    pub sling: Vec2,
    /// A shot's speed at full pull.
    #[serde(default = "usual_power")]
    pub power: f32,
    #[serde(default)]
    special: Option<(Ammo, Ammo)>,
    pub ground: Vec<Ground>,
    #[serde(default)]
    pub(super) blocks: Vec<Block>,
    #[serde(default)]
    pub(super) ropes: Vec<Rope>,
    #[serde(default)]
    pub barriers: Vec<Barrier>,
    #[serde(default)]
    pub(super) slimes: Vec<Slime>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Mood {
    #[default]
    Meadow,
    Sunset,
    Moonlight,
    Marsh,
    Glacier,
    Volcano,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Slime {
    at: Vec2,
    #[serde(default)]
    pub shield: u8,
    #[serde(default)]
    explosive: bool,
    /// Only for show.
    #[serde(default)]
    crown: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrier {
    at: Vec2,
    size: Vec2,
    #[serde(default)]
    path: Vec<Vec2>,
    #[serde(default = "usual_barrier_speed")]
    speed: f32,
}

fn one_screen() -> Vec2 {
    Level::SCREEN
}

/// The middle of a cell at 80x24, so that level and upright shots can be aimed by whole cells.
fn usual_sling() -> Vec2 {
    Vec2::new(15.5, 17.0)
}

fn usual_power() -> f32 {
    68.0
}

fn usual_barrier_speed() -> f32 {
    8.0
}

impl Level {
    /// What an 80x24 window shows.
    pub const SCREEN: Vec2 = Vec2::new(80.0, 44.0);

    pub fn ammo(&self) -> [Ammo; AMMO] {
        let (first, second) = self.special.unwrap_or((Ammo::Normal, Ammo::Normal));
        [first, second, Ammo::Normal, Ammo::Normal, Ammo::Normal]
    }

    /// Whether the camera has to move.
    pub fn is_wide(&self) -> bool {
        self.size.x > Self::SCREEN.x
    }

    /// From the left of the first block or slime to the right of the last.
    pub fn structures(&self) -> std::ops::Range<f32> {
        let blocks = self.blocks.iter().map(|block| (block.at.x, block.size.x));
        let slimes = self.slimes.iter().map(|slime| (slime.at.x, TUNING.slime_size.x));
        blocks.chain(slimes).fold(self.size.x..0.0, |span, (left, width)| {
            span.start.min(left)..span.end.max(left + width)
        })
    }
}

impl Slime {
    pub(super) fn body(&self) -> (Piece, BodySpec) {
        let health = f32::from(self.shield) + 1.0;
        (
            Piece::Slime { explosive: self.explosive, crown: self.crown },
            BodySpec::target(self.at, TUNING.slime_size, health),
        )
    }
}

impl Barrier {
    pub fn centre(&self) -> Vec2 {
        self.at + self.size / 2.0
    }

    pub fn track(&self) -> PatrolPath {
        PatrolPath { stops: self.path.clone(), speed: self.speed }
    }

    pub(super) fn body(&self) -> BodySpec {
        let body = BodySpec::new(Role::Prop, Shape::rectangle(self.size), self.centre());
        let motion = BodyMotion::Driven(self.track());
        BodySpec { motion, bounce: TUNING.barrier_bounce, friction: 0.0, ..body }
    }
}
