//! Reading and checking a level that is one RON value.

use serde::de::DeserializeOwned;

use super::{Problem, Source};

pub trait LevelFile: DeserializeOwned {
    /// What makes it unsafe to play. Quick, since every load asks.
    fn faults(&self, source: &Source) -> Vec<Problem>;

    /// With its words made fit for the screen.
    fn tidied(self) -> Self;

    /// Reads a level that is safe to play, or gives at least one problem.
    fn load(source: &Source) -> Result<Self, Vec<Problem>> {
        Self::as_written(source).map(Self::tidied)
    }

    /// As [`load`](Self::load), but with its words as the file has them.
    fn as_written(source: &Source) -> Result<Self, Vec<Problem>> {
        let level: Self = source.parse().map_err(|problem| vec![problem])?;
        let faults = level.faults(source);
        if faults.is_empty() { Ok(level) } else { Err(faults) }
    }
}
