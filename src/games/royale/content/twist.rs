//! Special rules for one match, read from `levels/royale/twists.ron`.

use serde::Deserialize;

use super::catalog::{CatalogId, CatalogSet, listed_in};
use super::perk::Perks;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TwistKind {
    pub key: String,
    /// At most 14 columns.
    pub name: String,
    /// At most 60 columns.
    pub blurb: String,
    /// Whether the host of a room may pick it.
    pub suits_rooms: bool,
    pub everyone: Perks,
    /// For the first bot.
    pub champion: Perks,
    /// How many, whatever the match's options say.
    pub bots: Option<u8>,
    pub haste: Option<f32>,
    pub drops: Vec<f32>,
    pub no_guns: bool,
    pub bare_ground: bool,
    pub low_gravity: bool,
    pub darkness: bool,
}

listed_in!(TwistKind, "twist", "royale/twists.ron", key);

pub type Twist = CatalogId<TwistKind>;
pub type Twists = CatalogSet<TwistKind>;
