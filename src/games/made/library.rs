//! What a player keeps of made levels, apart from every campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level::{LevelKey, MadeLevel};
use super::pack::Pack;
use crate::store::Document;

/// The levels that the player has saved in the workshop, by an id that the workshop gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnLevels(pub BTreeMap<String, MadeLevel>);

impl Document for OwnLevels {
    const NAME: &'static str = "own-levels";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct InstalledPacks(pub Vec<Pack>);

impl Document for InstalledPacks {
    const NAME: &'static str = "packs";
    const VERSION: u32 = 1;
}

impl InstalledPacks {
    /// Of all their levels' text. Escaped, it stays inside a save's limit.
    pub const MOST_BYTES: usize = 4 << 20;

    /// By its title, in any case.
    pub fn find(&self, title: &str) -> Option<&Pack> {
        self.0.iter().find(|pack| pack.title.to_lowercase() == title.trim().to_lowercase())
    }

    pub fn remove(&mut self, title: &str) {
        self.0.retain(|pack| pack.title != title);
    }
}

/// The best score of each made level that was won. It follows the level from pack to pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MadeBests(BTreeMap<LevelKey, u64>);

impl Document for MadeBests {
    const NAME: &'static str = "made-bests";
    const VERSION: u32 = 1;
}

impl MadeBests {
    pub fn best(&self, level: LevelKey) -> Option<u64> {
        self.0.get(&level).copied()
    }

    pub fn enter(&mut self, level: LevelKey, score: u64) {
        let best = self.0.entry(level).or_default();
        *best = score.max(*best);
    }

    /// How many of a pack's levels are won.
    pub fn won_in(&self, pack: &Pack) -> usize {
        pack.levels.iter().filter(|level| self.best(level.key()).is_some()).count()
    }
}
