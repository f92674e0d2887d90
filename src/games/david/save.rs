//! What is saved: how far the player has come, and their scores and feats.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::content::campaign::{self, LAST_LEVEL, LEVEL_COUNT};
use super::content::{Count, Level, daily};
use super::rules::Round;
use crate::games::sling::{
    ChosenLevel, FeatsDone, LevelCard, Outcome, Rated, Rules, Saved, Scores, Standing, Venue, stars,
};
use crate::games::{Board, BoardId, Context, Daily, Documents, Ranking, Summary};
use crate::script::Today;
use crate::store::{Document, Repairs};

const TOTAL: Board = Board::new("david.total", "All levels together");
const RANGE: Board = Board::new("david.range", "The target range");
const EACH_LEVEL: Board = Board::new("david.level", "Each camp").for_each_level(LEVEL_COUNT);
pub const BOARDS: [Board; 3] = [TOTAL, RANGE, EACH_LEVEL];
const LEVELS: RangeInclusive<u32> = 1..=LEVEL_COUNT;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Every level up to this is open. A fork may have opened later ones too.
    unlocked: u32,
    /// Where David stands on the map.
    pub current: u32,
    /// By level, for those that have been won.
    pub best: Scores,
    pub last: Option<Win>,
    /// The pages whose stories have been shown.
    pub stories: BTreeSet<u32>,
    #[serde(skip_serializing_if = "FeatsDone::is_empty")]
    feats: FeatsDone,
    /// The best score at the target range.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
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
            feats: FeatsDone::default(),
            range: None,
        }
    }
}

impl Document for Progress {
    const NAME: &'static str = "david";
    const ALWAYS_WRITTEN: &[&str] = &["unlocked", "current", "best", "last", "stories"];
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        let earned = (1..LAST_LEVEL).find(|&level| !self.is_won(level)).unwrap_or(LAST_LEVEL);
        repairs.clamp("the highest open level", &mut self.unlocked, earned..=LAST_LEVEL);
        let furthest = self.furthest();
        // A side camp's stars are by today's pars, so David may stand on any.
        if !(LAST_LEVEL + 1..=LEVEL_COUNT).contains(&self.current) {
            repairs.clamp("David's place on the map", &mut self.current, 1..=furthest);
        }
    }
}

impl Saved for Round {
    fn standing(level: u32, saves: &Documents) -> Standing {
        saves.get::<Progress>().standing(level)
    }

    fn record_win(&self, level: u32, ctx: &mut Context) {
        let (score, feats, before) =
            (self.closing_score(), self.feat_ids(), ctx.saves.get::<Progress>());
        ctx.saves.update(move |progress: &mut Progress| {
            progress.best.raise(level, score);
            progress.feats.add(level, &feats);
            progress.last = Some(Win { level, score });
            progress.current = progress.after(level);
            let closed = (progress.unlocked..=LAST_LEVEL).find(|&level| !progress.is_open(level));
            progress.unlocked = closed.map_or(LAST_LEVEL, |closed| closed - 1);
        });
        ctx.rank_from(|progress: &Progress| {
            let Summary { best: score, progress: detail, .. } = progress.summary();
            vec![(TOTAL.id, Ranking { score, detail, ..Ranking::default() })]
        });
        let now = ctx.saves.get::<Progress>();
        let opened =
            (LAST_LEVEL + 1..=LEVEL_COUNT).filter(|&it| now.is_open(it) && !before.is_open(it));
        for camp in opened.filter_map(campaign::level) {
            ctx.notify(format!("A side camp is open: {}", camp.title));
        }
    }

    fn level_at(venue: Venue) -> Option<ChosenLevel<Level>> {
        let level = match venue {
            Venue::Level(number) => return ChosenLevel::built_in(number),
            Venue::Daily(date) => daily::raid(Daily::new(date, Today::default())).0,
            Venue::Range => campaign::timed_range(),
        };
        Some(ChosenLevel { number: None, level: Arc::new(level) })
    }

    fn board_at(venue: Venue) -> Option<BoardId> {
        match venue {
            Venue::Level(number) => Some(EACH_LEVEL.id.level(number)),
            Venue::Range => Some(RANGE.id),
            Venue::Daily(_) => None,
        }
    }

    fn detail(&self) -> String {
        let rating = stars(self.stars());
        match (self.range(), self.count(Count::Rocks)) {
            (Some(range), _) => {
                format!("{} hits, streak {} {rating}", range.hits, range.best_streak)
            }
            (None, 1) => format!("1 rock {rating}"),
            (None, rocks) => format!("{rocks} rocks {rating}"),
        }
    }

    /// A dot for each rock, camp by camp.
    fn marks(&self) -> String {
        let camps: Vec<_> =
            self.rocks_by_camp().into_iter().map(|rocks| "●".repeat(rocks)).collect();
        let is_won = self.outcome() == Some(Outcome::Won);
        format!("{} {}", camps.join(" / "), if is_won { stars(self.stars()) } else { "✗".into() })
    }
}

impl Progress {
    pub fn is_won(&self, level: u32) -> bool {
        self.best.get(level).is_some()
    }

    /// Whether a road leads there from a camp that is won.
    pub fn is_reached(&self, level: u32) -> bool {
        campaign::before(level).any(|before| self.is_won(before))
    }

    pub fn is_open(&self, level: u32) -> bool {
        let Some(stop) = campaign::stop(level) else { return false };
        level <= self.unlocked
            || self.is_won(level)
            || self.is_reached(level) && (stop.stars == 0 || self.stars() >= stop.stars)
    }

    /// The highest level of the main road that can be played.
    pub fn furthest(&self) -> u32 {
        (1..=LAST_LEVEL).rfind(|&level| self.is_open(level)).unwrap_or(1)
    }

    /// Where a win of `level` leads along the main road: at a fork, the way not yet won.
    pub fn after(&self, level: u32) -> u32 {
        let is_side = campaign::is_side_camp(level);
        let from = campaign::before(level).find(|_| is_side).unwrap_or(level);
        let roads = campaign::stop(from).into_iter().flat_map(|stop| stop.to.iter().copied());
        let onward = roads.filter(|&next| !campaign::is_side_camp(next) && self.is_open(next));
        onward.min_by_key(|&next| self.is_won(next)).unwrap_or(level)
    }

    fn standing(&self, level: u32) -> Standing {
        let feats = campaign::level(level).map(|it| self.feats.among(level, &it.feats));
        Standing {
            is_open: self.is_open(level),
            was_won: self.is_won(level),
            best: self.best.get(level),
            feats: feats.unwrap_or_default(),
        }
    }

    pub fn card(&self, level: u32) -> Option<LevelCard<'static, Count>> {
        let brief = campaign::level(level)?.brief();
        Some(LevelCard { number: Some(level), brief, standing: self.standing(level) })
    }

    pub fn stars_of(&self, level: u32) -> usize {
        let rated = campaign::level(level).zip(self.best.get(level));
        rated.map_or(0, |(level, best)| level.par.stars(best))
    }

    pub fn stars(&self) -> usize {
        LEVELS.map(|level| self.stars_of(level)).sum()
    }

    pub fn feats_of(&self, level: u32) -> usize {
        let feats = campaign::level(level).map(|it| self.feats.among(level, &it.feats));
        feats.into_iter().flatten().filter(|&is_done| is_done).count()
    }

    pub fn feats(&self) -> usize {
        LEVELS.map(|level| self.feats_of(level)).sum()
    }

    pub fn summary(&self) -> Summary {
        let (won, stars) = (self.best.levels(LEVELS).count(), self.stars());
        Summary {
            best: self.best.total(LEVELS),
            progress: format!("{won}/{LEVEL_COUNT} levels, {stars} ★"),
            has_progress: self.best != Scores::default() || self.range.is_some(),
        }
    }
}
