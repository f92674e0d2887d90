//! Levers, ambushes and surges, and the tiles that they shift, as a region's file writes them.

use glam::Vec2;
use serde::Deserialize;

use super::MonsterId;
use crate::gfx::Paint;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lever {
    pub says: String,
    #[serde(default)]
    pub sprite: Option<String>,
    /// It springs back after so long.
    #[serde(default)]
    pub seconds: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ambush {
    pub says: String,
    pub waves: Vec<Vec<MonsterId>>,
    /// It waits to be called out with Enter.
    #[serde(default)]
    pub trial: bool,
}

/// Snow, lava or the like, that comes on behind the hero until he has outrun it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surge {
    pub says: String,
    pub towards: Bearing,
    /// How far he must get, and how far it spreads to each side.
    pub length: u16,
    pub breadth: u16,
    pub speed: f32,
    /// From its edge inwards.
    pub paints: [Paint; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Bearing {
    Left,
    Right,
    Up,
}

impl Bearing {
    /// An offset as a distance along this bearing, and one across it.
    pub fn split(self, offset: Vec2) -> (f32, f32) {
        match self {
            Self::Left => (-offset.x, offset.y),
            Self::Right => (offset.x, offset.y),
            Self::Up => (offset.y, offset.x),
        }
    }
}

/// A letter of the map that is one tile until the switch `by` is thrown, and then another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileShift {
    pub from: char,
    /// While an ambush is fought.
    #[serde(default)]
    pub during: Option<char>,
    pub to: char,
    pub by: char,
}
