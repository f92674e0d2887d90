//! What is saved: how far the player has come, and their scores.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::content::campaign::{self, LAST_LEVEL};
use crate::store::Document;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The highest level that can be played.
    pub unlocked: u32,
    /// Where David stands on the map.
    pub current: u32,
    /// By level, for those that have been won.
    pub best: BTreeMap<u32, u32>,
    pub last: Option<Win>,
    /// The pages whose stories have been shown.
    pub stories: BTreeSet<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub level: u32,
    pub score: u32,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            unlocked: 1,
            current: 1,
            best: BTreeMap::new(),
            last: None,
            stories: BTreeSet::new(),
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "david";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        let played = self.best.keys().copied().chain(self.last.map(|win| win.level));
        let mut levels = played.chain([self.current, self.unlocked]);
        let stray = levels.find(|level| !(1..=self.unlocked.min(LAST_LEVEL)).contains(level));
        stray.map_or(Ok(()), |level| Err(format!("level {level} is locked or doesn't exist")))
    }
}

impl Progress {
    /// Keeps the score, and moves on to the next level.
    pub fn record(&mut self, win: Win) {
        let best = self.best.entry(win.level).or_default();
        *best = win.score.max(*best);
        self.last = Some(win);
        self.current = (win.level + 1).min(LAST_LEVEL);
        self.unlocked = self.unlocked.max(self.current);
    }

    pub fn go_to(&mut self, level: u32) {
        self.current = level.min(self.unlocked).max(1);
    }

    pub fn best_of(&self, level: u32) -> Option<u32> {
        self.best.get(&level).copied()
    }

    pub fn stars_of(&self, level: u32) -> usize {
        let rated = campaign::level(level).zip(self.best_of(level));
        rated.map_or(0, |(level, best)| level.par.stars(best))
    }

    pub fn stars(&self) -> usize {
        self.best.keys().map(|&level| self.stars_of(level)).sum()
    }

    /// The sum of the best scores.
    pub fn total(&self) -> u64 {
        self.best.values().copied().map(u64::from).sum()
    }

    /// Such as `7/18 levels, 15★`.
    pub fn standing(&self) -> String {
        format!("{}/{LAST_LEVEL} levels, {}★", self.best.len(), self.stars())
    }
}
