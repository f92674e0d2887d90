//! A level file of any game.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use crate::data::{Source, field_text, plain_within, tokens};

const TITLE_COLUMNS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MadeLevel {
    pub text: String,
}

/// Follows from what a level says, whatever its comments and layout. It fits a signed 64-bit column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelKey(pub u64);

/// How a try at a level ended, by the standard rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub is_won: bool,
    pub score: u64,
}

impl MadeLevel {
    pub fn key(&self) -> LevelKey {
        let mut hasher = fnv::FnvHasher::default();
        for (_, token) in tokens(&self.text).filter(|&(_, token)| token != ",") {
            hasher.write(token.as_bytes());
            hasher.write_u8(0);
        }
        LevelKey(hasher.finish() >> 1)
    }

    /// Even of a level with faults. A region calls it its name.
    pub fn title(&self) -> String {
        let title = ["title", "name"].into_iter().find_map(|field| {
            Source::new("", field_text(&self.text, field)?).parse::<String>().ok()
        });
        let title = plain_within(title.unwrap_or_default().trim(), TITLE_COLUMNS);
        if title.is_empty() { "Untitled".to_owned() } else { title }
    }

    pub fn source(&self) -> Source {
        Source::new(self.title(), &self.text)
    }
}
