//! A level's own challenges, such as "One shot" or "Break no ice".

use serde::{Deserialize, Serialize};

/// How many a level may have.
pub const FEATS: usize = 2;

/// To win with something that the game counts, `C`, kept within bounds.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat<C> {
    pub name: String,
    pub count: C,
    #[serde(default)]
    pub least: Option<u32>,
    #[serde(default)]
    pub most: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatStatus {
    Open,
    Done,
    /// For the rest of this try.
    Missed,
}

impl<C: Serialize> Feat<C> {
    /// What a save knows it by, such as `most Shots`. It outlives a new name or a new bound.
    pub fn id(&self) -> String {
        let bound = if self.least.is_some() { "least" } else { "most" };
        format!("{bound} {}", ron::to_string(&self.count).unwrap_or_default())
    }

    /// For a level that is won with this `count`.
    pub(super) fn status(&self, count: u32) -> FeatStatus {
        match (self.least, self.most) {
            (_, Some(most)) if count > most => FeatStatus::Missed,
            (Some(least), _) if count < least => FeatStatus::Open,
            _ => FeatStatus::Done,
        }
    }
}
