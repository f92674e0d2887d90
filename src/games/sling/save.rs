//! What the play loop asks of a game's save.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ChosenLevel;
use super::rules::{FEATS, Feat, Rules};
use super::venue::Venue;
use crate::games::{BoardId, Context, Documents};

/// What a player has done on one level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// Only a win of an open level is recorded. A level from a file is never open.
    pub is_open: bool,
    pub was_won: bool,
    pub best: Option<u32>,
    pub feats: [bool; FEATS],
}

/// A round whose win goes into the game's save.
pub trait Saved: Rules {
    fn standing(level: u32, saves: &Documents) -> Standing;

    /// Saves and ranks the win. The same round may come again, further on.
    fn record_win(&self, level: u32, ctx: &mut Context);

    /// The level that is played there, if this game has such a place.
    fn level_at(venue: Venue) -> Option<ChosenLevel<Self::Level>>;

    /// Where a win there is entered, with its replay. A daily has the arcade's boards.
    fn board_at(venue: Venue) -> Option<BoardId>;

    /// A few words beside the score on a board, in at most 28 columns.
    fn detail(&self) -> String;

    /// How a daily went, with no spoiler, in at most 40 columns.
    fn marks(&self) -> String;
}

/// A score for each level. Those of levels that this version lacks are kept, but never counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scores(BTreeMap<u32, u32>);

impl Scores {
    pub fn get(&self, level: u32) -> Option<u32> {
        self.0.get(&level).copied()
    }

    pub fn set(&mut self, level: u32, score: u32) {
        self.0.insert(level, score);
    }

    pub fn raise(&mut self, level: u32, score: u32) {
        self.set(level, score.max(self.get(level).unwrap_or(0)));
    }

    /// Those of `levels` that have a score.
    pub fn levels(&self, levels: RangeInclusive<u32>) -> impl Iterator<Item = u32> {
        self.0.range(levels).map(|(&level, _)| level)
    }

    pub fn total(&self, levels: RangeInclusive<u32>) -> u64 {
        self.0.range(levels).map(|(_, &score)| u64::from(score)).sum()
    }
}

/// The ids of the feats done, by level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FeatsDone(BTreeMap<u32, BTreeSet<String>>);

impl FeatsDone {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, level: u32, ids: &[String]) {
        for id in ids {
            self.0.entry(level).or_default().insert(id.clone());
        }
    }

    /// Which of a level's `feats` are done.
    pub fn among<C: Serialize>(&self, level: u32, feats: &[Feat<C>]) -> [bool; FEATS] {
        let is_done =
            |feat: &Feat<C>| self.0.get(&level).is_some_and(|ids| ids.contains(&feat.id()));
        std::array::from_fn(|index| feats.get(index).is_some_and(is_done))
    }
}
