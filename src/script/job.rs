//! What the workshop opens on, what it asks its host to do, and what it hears back.

use std::path::Path;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::data::{MAX_FILE_BYTES, Problem, Severity, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditTarget {
    /// The list of the player's levels; with a game, a new level of it.
    Library,
    /// One of this name, which is missing or empty.
    NewFile(String),
    File(Source),
}

/// Work that touches a file, or would stall a tick. Each `text` is a level's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkshopJob {
    /// It takes the place of any check under way.
    Check {
        id: u32,
        text: String,
    },
    Solve {
        id: u32,
        text: String,
    },
    CancelSolving,
    /// Into the one file that the host was told to edit, if that is missing or still `expected`.
    Write {
        text: String,
        expected: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobReport {
    Checked {
        id: u32,
        faults: Vec<ReportedFault>,
    },
    /// The solver has used this much of its time, on so many steps of physics.
    Solving {
        id: u32,
        percent: u8,
        steps: u64,
    },
    Solved {
        id: u32,
        outcome: Result<Solution, String>,
    },
    /// The file now holds this text.
    Written(String),
    /// Nothing was written, since the file holds this text and not what was expected.
    Conflict(String),
    WriteFailed(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedFault {
    /// The line and column, from 1.
    pub place: Option<(usize, usize)>,
    pub severity: Severity,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub score: u64,
    pub seconds: u32,
    /// Where its shots or its player went.
    pub trail: Vec<Vec2>,
}

impl EditTarget {
    /// Named by its whole path, which is what its draft is kept under.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let source = path.exists().then(|| Source::read(&path, MAX_FILE_BYTES)).transpose()?;
        let source = source.filter(|source| !source.text.trim().is_empty());
        Ok(source.map_or_else(|| Self::NewFile(path.display().to_string()), Self::File))
    }
}
