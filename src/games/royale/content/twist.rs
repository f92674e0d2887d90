//! Special rules for one match, read from `levels/royale/twists.ron`.

use serde::Deserialize;

use super::catalog::{CatalogId, CatalogSet, listed_in};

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
}

listed_in!(TwistKind, "twist", "royale/twists.ron", key);

pub type Twist = CatalogId<TwistKind>;
pub type Twists = CatalogSet<TwistKind>;
