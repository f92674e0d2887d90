//! What old saves rely on and today's content may no longer have.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::data::Source;
use crate::games::semoga::content::FindId;

/// Tiles, by the region that they are in.
pub type TilesByRegion = BTreeMap<String, BTreeSet<(i32, i32)>>;

pub static RELEASED: LazyLock<Released> =
    LazyLock::new(|| Source::new("released.ron", include_str!("released.ron")).parse_builtin());

#[derive(Deserialize)]
pub struct Released {
    pub prices: BTreeMap<String, u32>,
    pub medicine: String,
    pub finds: BTreeMap<String, BTreeMap<char, Vec<(i32, i32)>>>,
}

impl Released {
    /// The finds that lay on these tiles in version 1. A tile that held none still scores as one.
    pub fn ids_of(&self, found: &TilesByRegion) -> Vec<FindId> {
        let mut ids = Vec::new();
        for (region, tiles) in found {
            for (index, tile) in tiles.iter().enumerate() {
                let mut letters = self.finds.get(region).into_iter().flatten();
                let place = letters
                    .find_map(|(&letter, at)| Some((letter, at.iter().position(|it| it == tile)?)));
                let (letter, before) = place.unwrap_or(('?', index));
                ids.push(FindId { region: region.parse().ok(), letter, nth: before + 1 });
            }
        }
        ids
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/semoga/released.rs"]
mod tests;
