//! The built-in levels, in two campaigns of nine.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Level;
use crate::data::LevelFile;
use crate::games::{Board, BuiltInLevels, LaunchError};
use crate::script;

pub const CAMPAIGN_LENGTH: u32 = 9;
pub const LEVEL_COUNT: u32 = 2 * CAMPAIGN_LENGTH;

pub const BOARDS: [Board; 2] =
    [Board::new("slimes.siege", "The Siege"), Board::new("slimes.revenge", "The Revenge")];

/// The name that a level file opens with.
pub const ROOT_NAME: &str = "SlimesLevel";
pub static BUILT_IN: BuiltInLevels<Level> = BuiltInLevels::new("slimes", ROOT_NAME);

/// A level to play. One from a player's file has no number, and earns no progress.
#[derive(Clone)]
pub struct Entry {
    pub number: Option<u32>,
    pub level: Arc<Level>,
}

impl Entry {
    pub fn built_in(number: u32) -> Option<Self> {
        let level = BUILT_IN.level(number)?.clone();
        Some(Self { number: Some(number), level })
    }

    pub fn open(level: &script::Level) -> Result<Self, LaunchError> {
        match level {
            script::Level::Number(number) => Self::built_in(*number)
                .ok_or_else(|| LaunchError::Usage(format!("Slime Siege has no level {number}"))),
            script::Level::File(source) => {
                Ok(Self { number: None, level: Arc::new(Level::load(source)?) })
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Campaign {
    Siege,
    Revenge,
}

impl Campaign {
    pub const BOTH: [Self; 2] = [Self::Siege, Self::Revenge];

    pub fn of(level: u32) -> Self {
        if level <= CAMPAIGN_LENGTH { Self::Siege } else { Self::Revenge }
    }

    pub fn levels(self) -> RangeInclusive<u32> {
        let before = self as u32 * CAMPAIGN_LENGTH;
        before + 1..=before + CAMPAIGN_LENGTH
    }

    pub fn board(self) -> Board {
        BOARDS[self as usize]
    }

    pub fn title(self) -> &'static str {
        self.board().title
    }
}
