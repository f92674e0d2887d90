//! The save: each level's latest and best score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::content::campaign::{Campaign, LEVEL_COUNT};
use super::rules::Score;
use crate::games::Summary;
use crate::store::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Of every level that has been won.
    latest: BTreeMap<u32, u32>,
    /// Of wins without Lindsay's boulder.
    best: BTreeMap<u32, u32>,
}

impl Document for Progress {
    const NAME: &'static str = "slimes";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn record(&mut self, level: u32, score: Score) {
        self.latest.insert(level, score.total());
        if self.is_beaten_by(level, score) {
            self.best.insert(level, score.total());
        }
    }

    pub fn is_beaten_by(&self, level: u32, score: Score) -> bool {
        !score.used_boulder && Some(score.total()) > self.best(level)
    }

    pub fn best(&self, level: u32) -> Option<u32> {
        self.best.get(&level).copied()
    }

    pub fn latest(&self, level: u32) -> Option<u32> {
        self.latest.get(&level).copied()
    }

    pub fn first_unwon(&self, campaign: Campaign) -> Option<u32> {
        campaign.levels().find(|&level| self.latest(level).is_none())
    }

    pub fn latest_total(&self, campaign: Campaign) -> u64 {
        campaign.levels().filter_map(|level| self.latest(level)).map(u64::from).sum()
    }

    pub fn bests(&self, campaign: Campaign) -> impl Iterator<Item = u64> {
        campaign.levels().filter_map(|level| self.best(level)).map(u64::from)
    }

    pub fn summary(&self) -> Summary {
        let won = (1..=LEVEL_COUNT).filter_map(|level| self.latest(level)).count();
        let best = Campaign::BOTH.into_iter().flat_map(|campaign| self.bests(campaign)).sum();
        Summary { best, progress: format!("{won}/{LEVEL_COUNT} levels"), has_progress: won > 0 }
    }
}
