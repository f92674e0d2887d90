//! The built-in levels, in two campaigns of nine.

use std::ops::RangeInclusive;

use super::Level;
use crate::games::BuiltInLevels;

pub const CAMPAIGN_LENGTH: u32 = 9;
pub const LEVEL_COUNT: u32 = 2 * CAMPAIGN_LENGTH;

/// The name that a level file opens with.
pub const ROOT_NAME: &str = "SlimesLevel";
pub static BUILT_IN: BuiltInLevels<Level> = BuiltInLevels::new("slimes", ROOT_NAME);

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

    pub const fn title(self) -> &'static str {
        match self {
            Self::Siege => "The Siege",
            Self::Revenge => "The Revenge",
        }
    }
}
