//! One try at a level, as the play loop sees it.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Brief, FEATS, Feat, FeatStatus};
use crate::sim::siege::{Kind, Siege};
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

pub trait Rules: Clone {
    type Level;
    /// The default asks for nothing.
    type Command: Default + Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static;
    type Event;
    type Piece: Kind;

    fn new(level: Arc<Self::Level>, seed: u64) -> Self;

    fn step(&mut self, command: Self::Command) -> Vec<Self::Event>;

    fn siege(&self) -> &Siege<Self::Piece>;

    /// The time spent in the present phase.
    fn age(&self) -> Ticks;

    fn outcome(&self) -> Option<Outcome>;

    /// Whether every enemy is down, though the round may not have ended.
    fn is_cleared(&self) -> bool;

    /// How many of a daily's levels came before this one.
    fn levels_behind(&self) -> usize;

    /// The round as a win, if nothing could now prevent one. No command puts a fuse out, so those
    /// that are lit burn down first.
    fn as_won(&self) -> Option<Cow<'_, Self>> {
        let mut round = Cow::Borrowed(self);
        while round.outcome().is_none() && round.siege().has_lit_fuse() {
            round.to_mut().step(Self::Command::default());
        }
        (round.is_cleared() && round.outcome() != Some(Outcome::Lost)).then_some(round)
    }
}

/// A round that earns stars and feats.
pub trait Rated: Rules {
    /// What this game's feats can count. No count ever falls during a try.
    type Count: Copy + Serialize;

    fn brief(&self) -> Brief<'_, Self::Count>;

    fn count(&self, what: Self::Count) -> u32;

    fn has_shot(&self) -> bool;

    /// What a win would score now.
    fn closing_score(&self) -> u32;

    /// Whether a cheat has been used, so that a win earns no stars or feats.
    fn is_assisted(&self) -> bool {
        false
    }

    /// Why the level can no longer be won, though shots remain.
    fn dead_end(&self) -> Option<String> {
        None
    }

    /// What the round has earned, if it is won or certain to be.
    fn stars(&self) -> usize {
        let earns = self.is_cleared() && self.outcome() != Some(Outcome::Lost);
        if earns && !self.is_assisted() { self.brief().par.stars(self.closing_score()) } else { 0 }
    }

    fn status_of(&self, feat: &Feat<Self::Count>) -> FeatStatus {
        if self.is_assisted() || self.outcome() == Some(Outcome::Lost) {
            return FeatStatus::Missed;
        }
        match feat.status(self.count(feat.count)) {
            FeatStatus::Done if !self.is_cleared() => FeatStatus::Open,
            FeatStatus::Open if self.outcome().is_some() => FeatStatus::Missed,
            status => status,
        }
    }

    fn feats_done(&self) -> [bool; FEATS] {
        let is_done = |feat| self.status_of(feat) == FeatStatus::Done;
        std::array::from_fn(|index| self.brief().feats.get(index).is_some_and(is_done))
    }

    /// What a save keeps of the feats that are done.
    fn feat_ids(&self) -> Vec<String> {
        let feats = self.brief().feats.iter().zip(self.feats_done());
        feats.filter(|&(_, is_done)| is_done).map(|(feat, _)| feat.id()).collect()
    }
}
