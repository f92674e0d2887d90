//! The save: each level's latest and best score, and its feats. Stars follow from the best.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::content::campaign::{BUILT_IN, Campaign, LEVEL_COUNT, stars_to_open};
use super::content::{Count, Level, daily_level};
use super::rules::{Round, Score, SiegeRecord};
use crate::games::sling::{
    ChosenLevel, FeatsDone, LevelCard, Rated, Saved, Scores, Standing, Venue, stars,
};
use crate::games::{Board, BoardId, Context, Daily, Documents, Ranking, Summary};
use crate::script::Today;
use crate::store::{Document, Repairs};

const EACH_LEVEL: Board = Board::new("slimes.level", "Each level").for_each_level(LEVEL_COUNT);
/// One for each [`Campaign`] comes first.
pub const BOARDS: [Board; 5] = [
    Board::new("slimes.siege", Campaign::Siege.title()),
    Board::new("slimes.revenge", Campaign::Revenge.title()),
    Board::new("slimes.tempest", Campaign::Tempest.title()),
    Board::new("slimes.bonus", Campaign::Bonus.title()),
    EACH_LEVEL,
];
pub const LEVELS: RangeInclusive<u32> = 1..=LEVEL_COUNT;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Of every level that has been won.
    pub latest: Scores,
    /// Of wins without Lindsay's boulder.
    pub best: Scores,
    #[serde(skip_serializing_if = "FeatsDone::is_empty")]
    pub feats: FeatsDone,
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
        saves.get::<Progress>().card(level).map(|card| card.standing).unwrap_or_default()
    }

    fn record_win(&self, level: u32, ctx: &mut Context) {
        let (score, feats) = (self.score(), self.feat_ids());
        ctx.saves.update(move |progress: &mut Progress| {
            progress.latest.set(level, score.total());
            progress.feats.add(level, &feats);
            if !score.used_boulder {
                progress.best.raise(level, score.total());
            }
        });
        ctx.rank_from(Progress::rankings);
    }

    fn level_at(venue: Venue) -> Option<ChosenLevel<Level>> {
        match venue {
            Venue::Level(number) => ChosenLevel::built_in(number),
            Venue::Daily(date) => {
                let level = daily_level(Daily::new(date, Today::default()))?;
                Some(ChosenLevel { number: None, level: Arc::new(level) })
            }
            Venue::Range => None,
        }
    }

    fn board_at(venue: Venue) -> Option<BoardId> {
        venue.number().map(|level| EACH_LEVEL.id.level(level))
    }

    fn detail(&self) -> String {
        let Score { ammo_used, blocks_broken, .. } = self.score();
        let sieges = self.sieges();
        match sieges.iter().filter(|siege| siege.is_taken).count() {
            _ if sieges.len() == 1 => format!("{ammo_used} of 5 shots, {blocks_broken} broken"),
            taken => format!("{taken} of {} sieges, {ammo_used} shots", sieges.len()),
        }
    }

    /// A mark for each shot, filled if it killed; a cross for each siege that held; and the stars.
    fn marks(&self) -> String {
        let marks = |siege: &SiegeRecord| {
            let shots = siege.kills_by_shot.iter().map(|&kills| if kills > 0 { '●' } else { '○' });
            shots.chain((!siege.is_taken).then_some('✗')).collect::<String>()
        };
        let sieges: Vec<_> = self.sieges().iter().map(marks).collect();
        format!("{} {}", sieges.join(" / "), stars(self.stars()))
    }
}

impl Progress {
    pub fn stars(&self, levels: RangeInclusive<u32>) -> usize {
        let stars = |level| Some(BUILT_IN.level(level)?.par.stars(self.best.get(level)?));
        levels.filter_map(stars).sum()
    }

    /// A level that has been won stays open, whatever becomes of the pars.
    pub fn is_open(&self, level: u32) -> bool {
        let needed = stars_to_open(level);
        needed == 0 || self.latest.get(level).is_some() || self.stars(LEVELS) >= needed
    }

    pub fn card(&self, level: u32) -> Option<LevelCard<'static, Count>> {
        let brief = BUILT_IN.level(level)?.brief();
        let standing = Standing {
            is_open: self.is_open(level),
            was_won: self.latest.get(level).is_some(),
            best: self.best.get(level),
            feats: self.feats.among(level, brief.feats),
        };
        Some(LevelCard { number: Some(level), brief, standing })
    }

    pub fn first_unwon(&self, mut levels: RangeInclusive<u32>) -> Option<u32> {
        levels.find(|&level| self.latest.get(level).is_none())
    }

    /// The level to offer a player who has chosen none.
    pub fn suggestion(&self) -> u32 {
        self.first_unwon(LEVELS).filter(|&level| self.is_open(level)).unwrap_or(1)
    }

    pub fn summary(&self) -> Summary {
        let won = self.latest.levels(LEVELS).count();
        let progress = format!("{won}/{LEVEL_COUNT} levels, {} ★", self.stars(LEVELS));
        Summary { best: self.best.total(LEVELS), progress, has_progress: *self != Self::default() }
    }

    fn rankings(&self) -> Vec<(BoardId, Ranking)> {
        let rank = |(campaign, board): (Campaign, Board)| {
            let count = self.best.levels(campaign.levels()).count();
            let detail = format!("{count} of {} levels", campaign.levels().count());
            let score = self.best.total(campaign.levels());
            (count > 0).then(|| (board.id, Ranking { score, detail, ..Ranking::default() }))
        };
        Campaign::ALL.into_iter().zip(BOARDS).filter_map(rank).collect()
    }
}
