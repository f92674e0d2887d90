//! What is saved: how far the player has come, and their scores.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::content::campaign::{self, LAST_LEVEL};
use super::rules::Round;
use crate::games::sling::{Saved, Scores, Standing};
use crate::games::{Board, Context, Documents, Ranking, Summary};
use crate::store::{Document, Repairs};

pub const BOARD: Board = Board::new("david.total", "All levels together");
const LEVELS: RangeInclusive<u32> = 1..=LAST_LEVEL;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The highest level that can be played.
    pub unlocked: u32,
    /// Where David stands on the map.
    pub current: u32,
    /// By level, for those that have been won.
    pub best: Scores,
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
            best: Scores::default(),
            last: None,
            stories: BTreeSet::new(),
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "david";
    const ALWAYS_WRITTEN: &[&str] = &["unlocked", "current", "best", "last", "stories"];
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        let earned = self.best.levels(LEVELS).last().map_or(1, campaign::after);
        repairs.clamp("the highest open level", &mut self.unlocked, earned..=LAST_LEVEL);
        repairs.clamp("David's place on the map", &mut self.current, 1..=self.unlocked);
    }
}

impl Saved for Round {
    fn standing(level: u32, saves: &Documents) -> Standing {
        let progress = saves.get::<Progress>();
        let best = progress.best.get(level);
        Standing {
            is_open: level <= progress.unlocked,
            was_won: best.is_some(),
            best,
            ..Standing::default()
        }
    }

    fn record_win(&self, level: u32, ctx: &mut Context) {
        let score = self.closing_score();
        ctx.saves.update(move |progress: &mut Progress| {
            progress.best.raise(level, score);
            progress.last = Some(Win { level, score });
            progress.current = campaign::after(level);
            progress.unlocked = progress.unlocked.max(progress.current);
        });
        ctx.rank_from(|progress: &Progress| {
            let Summary { best: score, progress: detail, .. } = progress.summary();
            vec![(BOARD.id, Ranking { score, detail, ..Ranking::default() })]
        });
    }
}

impl Progress {
    pub fn stars_of(&self, level: u32) -> usize {
        let rated = campaign::level(level).zip(self.best.get(level));
        rated.map_or(0, |(level, best)| level.par.stars(best))
    }

    pub fn stars(&self) -> usize {
        LEVELS.map(|level| self.stars_of(level)).sum()
    }

    pub fn summary(&self) -> Summary {
        let (won, stars) = (self.best.levels(LEVELS).count(), self.stars());
        let progress = format!("{won}/{LAST_LEVEL} levels, {stars}★");
        Summary {
            best: self.best.total(LEVELS),
            progress,
            has_progress: self.best != Scores::default(),
        }
    }
}
