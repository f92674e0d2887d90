//! How much of each region the hero has seen.

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::games::semoga::content::{Region, Thing};

/// The map fills in by patches of so many tiles.
const PATCH: IVec2 = IVec2::new(8, 4);
/// What the smallest window shows on each side of him.
const SIGHT: IVec2 = IVec2::new(10, 6);

/// A bit for each patch, bottom row first. It is saved as the rows in hexadecimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Explored(Vec<u128>);

impl Explored {
    pub fn has(&self, tile: IVec2) -> bool {
        let patch = tile.div_euclid(PATCH).as_uvec2();
        let row = self.0.get(patch.y as usize).and_then(|row| row.checked_shr(patch.x));
        row.is_some_and(|row| row & 1 == 1)
    }

    pub fn look_from(&mut self, tile: IVec2) {
        let [low, high] = [tile - SIGHT, tile + SIGHT]
            .map(|corner| corner.div_euclid(PATCH).clamp(IVec2::ZERO, IVec2::splat(127)));
        self.0.resize(self.0.len().max(high.y as usize + 1), 0);
        let columns = (low.x..=high.x).fold(0, |bits, x| bits | 1 << x);
        let rows = self.0.iter_mut().take(high.y as usize + 1).skip(low.y as usize);
        rows.for_each(|row| *row |= columns);
    }
}

impl From<String> for Explored {
    fn from(text: String) -> Self {
        Self(text.split(' ').map(|row| u128::from_str_radix(row, 16).unwrap_or(0)).collect())
    }
}

impl From<Explored> for String {
    fn from(explored: Explored) -> Self {
        explored.0.iter().map(|row| format!("{row:x}")).collect::<Vec<_>>().join(" ")
    }
}

impl Progress {
    pub fn seen(&self, region: &Region) -> &Explored {
        static BLANK: Explored = Explored(Vec::new());
        self.journal.seen.get(&region.file_stem).unwrap_or(&BLANK)
    }

    /// In hundredths: how many of the places that hold something to use or find have been seen.
    pub fn explored(&self, region: &Region) -> u32 {
        let places = region.layout.placed.iter().filter(|it| {
            it.thing.is_fixture() || matches!(it.thing, Thing::Item(_) | Thing::Landmark(_))
        });
        let seen = self.seen(region);
        let is_known = places.map(|it| seen.has(it.tile) || self.journal.taken.contains(&it.id));
        let (seen, all) = is_known.fold((0, 0), |(seen, all), it| (seen + u32::from(it), all + 1));
        (seen * 100).checked_div(all).unwrap_or(100)
    }

    /// How many he has found, and how many there are.
    pub fn secrets_of(&self, region: &Region) -> (usize, usize) {
        let found = region.secrets().filter(|id| self.journal.taken.contains(id));
        (found.count(), region.secrets().count())
    }
}
