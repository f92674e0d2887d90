//! What there is to pick up, read from `levels/royale/gear.ron`.

use serde::Deserialize;

use super::catalog::{CatalogId, listed_in};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GearKind {
    /// Of its sprite and its sound too.
    pub name: String,
    /// Marks its places on a map.
    pub symbol: char,
    pub gives: Vec<Gift>,
}

listed_in!(GearKind, "gear", "royale/gear.ron", name);

/// One thing that gear does for whoever takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gift {
    Upgrade,
    Armor,
    Medkit,
}

pub type Gear = CatalogId<GearKind>;

impl Gear {
    /// The kind that gives only `gift`.
    pub fn giving(gift: Gift) -> Option<Self> {
        Self::all().find(|gear| gear.0.gives == [gift])
    }

    pub fn gives(self, gift: Gift) -> bool {
        self.0.gives.contains(&gift)
    }
}
