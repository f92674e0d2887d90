//! Where a try that is ranked is played, which with a seed is all that its replay starts from.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::rules::{Rated, Rules};
use crate::data::Date;
use crate::games::{Launch, RunLog};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Venue {
    Level(u32),
    Daily(Date),
    /// A quick game outside the campaign.
    Range,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RunStart {
    pub venue: Venue,
    pub seed: u64,
}

pub(super) type Log<R> = RunLog<RunStart, <R as Rules>::Command>;

impl Venue {
    /// That of a launch's daily or ghost.
    pub fn of<R: Rules>(launch: &Launch) -> Option<Self> {
        let of_ghost = || Some(Log::<R>::of(launch.ghost.as_ref()?)?.start().venue);
        launch.daily.map(|daily| Self::Daily(daily.date)).or_else(of_ghost)
    }

    pub fn number(self) -> Option<u32> {
        if let Self::Level(number) = self { Some(number) } else { None }
    }
}

/// Of the score, and of where everything is.
pub(super) fn checksum(round: &impl Rated) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&round.closing_score().to_le_bytes());
    for part in round.siege().things().flat_map(|thing| thing.pos.to_array()) {
        hasher.write(&part.to_le_bytes());
    }
    hasher.finish()
}
