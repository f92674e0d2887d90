//! The save: each level's latest and best score.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::content::campaign::{Campaign, LEVEL_COUNT};
use super::rules::Round;
use crate::games::sling::{Saved, Scores, Standing};
use crate::games::{Board, BoardId, Context, Documents, Ranking, Summary};
use crate::store::{Document, Repairs};

/// One for each [`Campaign`].
pub const BOARDS: [Board; 2] = [
    Board::new("slimes.siege", Campaign::Siege.title()),
    Board::new("slimes.revenge", Campaign::Revenge.title()),
];
const LEVELS: RangeInclusive<u32> = 1..=LEVEL_COUNT;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Of every level that has been won.
    pub latest: Scores,
    /// Of wins without Lindsay's boulder.
    pub best: Scores,
}

impl Document for Progress {
    const NAME: &'static str = "slimes";
    const ALWAYS_WRITTEN: &[&str] = &["latest", "best"];
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        for level in LEVELS {
            if let (Some(best), None) = (self.best.get(level), self.latest.get(level)) {
                self.latest.set(level, best);
                repairs.note(format!("level {level}'s latest score is now its best"));
            }
        }
    }
}

impl Saved for Round {
    fn standing(level: u32, saves: &Documents) -> Standing {
        let Progress { latest, best } = &*saves.get();
        let (was_won, best) = (latest.get(level).is_some(), best.get(level));
        Standing { is_open: true, was_won, best, ..Standing::default() }
    }

    fn record_win(&self, level: u32, ctx: &mut Context) {
        let score = self.score();
        ctx.saves.update(move |progress: &mut Progress| {
            progress.latest.set(level, score.total());
            if !score.used_boulder {
                progress.best.raise(level, score.total());
            }
        });
        ctx.rank_from(Progress::rankings);
    }
}

impl Progress {
    pub fn first_unwon(&self, mut levels: RangeInclusive<u32>) -> Option<u32> {
        levels.find(|&level| self.latest.get(level).is_none())
    }

    /// The level to offer a player who has chosen none.
    pub fn suggestion(&self) -> u32 {
        self.first_unwon(LEVELS).unwrap_or(1)
    }

    pub fn summary(&self) -> Summary {
        let progress = format!("{}/{LEVEL_COUNT} levels", self.latest.levels(LEVELS).count());
        Summary { best: self.best.total(LEVELS), progress, has_progress: *self != Self::default() }
    }

    fn rankings(&self) -> Vec<(BoardId, Ranking)> {
        let rank = |(campaign, board): (Campaign, Board)| {
            let count = self.best.levels(campaign.levels()).count();
            let detail = format!("{count} of {} levels", campaign.levels().count());
            let score = self.best.total(campaign.levels());
            (count > 0).then(|| (board.id, Ranking { score, detail, ..Ranking::default() }))
        };
        Campaign::BOTH.into_iter().zip(BOARDS).filter_map(rank).collect()
    }
}
