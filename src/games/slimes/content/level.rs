//! The level file. `docs/levels/slimes.md` is the reference.

use std::sync::Arc;

use glam::Vec2;
use serde::Deserialize;

use super::bodies::{Balloon, Barrier, Perch, Slime};
use super::{Ammo, Breed, Count, Portal, Wind};
use crate::games::sling::rules::{Brief, Feat, Par, Tip};
use crate::sim::siege::{Block, Ground, Rope};

const AMMO: usize = 5;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "SlimesLevel", deny_unknown_fields)]
pub struct Level {
    pub title: String,
    #[serde(default)]
    pub hint: String,
    #[serde(default)]
    pub tip: Option<Tip>,
    #[serde(default = "usual_par")]
    pub par: Par,
    #[serde(default)]
    pub feats: Vec<Feat<Count>>,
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
    pub special: Option<(Ammo, Ammo)>,
    pub ground: Vec<Ground>,
    #[serde(default)]
    pub blocks: Vec<Block>,
    #[serde(default)]
    pub ropes: Vec<Rope>,
    #[serde(default)]
    pub barriers: Vec<Barrier>,
    #[serde(default)]
    pub balloons: Vec<Balloon>,
    #[serde(default)]
    pub winds: Vec<Wind>,
    #[serde(default)]
    pub portals: Vec<Portal>,
    #[serde(default)]
    pub slimes: Vec<Slime>,
    /// Her perches, in order.
    #[serde(default)]
    pub queen: Vec<Perch>,
    /// The next siege of a daily.
    #[serde(skip)]
    pub then: Option<Arc<Self>>,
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
    Heights,
    Storm,
    Cavern,
}

fn one_screen() -> Vec2 {
    Level::SCREEN
}

fn usual_sling() -> Vec2 {
    Level::USUAL_SLING
}

/// Any win, one in three shots, and one in two.
fn usual_par() -> Par {
    Par([50_000, 70_000, 80_000])
}

fn usual_power() -> f32 {
    Level::USUAL_POWER
}

impl Level {
    /// What an 80x24 window shows.
    pub const SCREEN: Vec2 = Vec2::new(80.0, 44.0);
    /// The middle of a cell at 80x24, so that level and upright shots can be aimed by whole cells.
    pub const USUAL_SLING: Vec2 = Vec2::new(15.5, 17.0);
    pub const USUAL_POWER: f32 = 68.0;

    pub fn brief(&self) -> Brief<'_, Count> {
        let Self { title, hint, tip, par, feats, size, .. } = self;
        Brief { title, hint, tip: tip.as_ref(), par: *par, feats, size: *size }
    }

    pub fn ammo(&self) -> [Ammo; AMMO] {
        let (first, second) = self.special.unwrap_or((Ammo::Normal, Ammo::Normal));
        [first, second, Ammo::Normal, Ammo::Normal, Ammo::Normal]
    }

    /// How many sieges follow this one.
    pub fn sieges_after(&self) -> usize {
        self.then.as_ref().map_or(0, |next| next.sieges_after() + 1)
    }

    /// Whether the camera has to move.
    pub fn is_wide(&self) -> bool {
        self.size.x > Self::SCREEN.x
    }

    pub fn is_solid(&self, point: Vec2) -> bool {
        self.ground.iter().any(|piece| piece.contains(point, self.size.x))
    }

    /// From the left of the first block or slime to the right of the last.
    pub fn structures(&self) -> std::ops::Range<f32> {
        let blocks = self.blocks.iter().map(|block| (block.at.x, block.size.x));
        let slimes = self.slimes.iter().map(|slime| (slime.at.x, slime.size().x));
        let perches = self.queen.iter().map(|perch| (perch.at.x, Breed::Queen.size().x));
        blocks.chain(slimes).chain(perches).fold(self.size.x..0.0, |span, (left, width)| {
            span.start.min(left)..span.end.max(left + width)
        })
    }
}
