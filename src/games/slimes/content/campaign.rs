//! The built-in levels: three campaigns of nine, and six bonus levels.

use std::ops::RangeInclusive;

use super::{Level, TUNING};
use crate::games::BuiltInLevels;

pub const CAMPAIGN_LENGTH: u32 = 9;
const BONUS_LEVELS: u32 = 6;
pub const LEVEL_COUNT: u32 = 3 * CAMPAIGN_LENGTH + BONUS_LEVELS;

/// The name that a level file opens with.
pub const ROOT_NAME: &str = "SlimesLevel";
pub static BUILT_IN: BuiltInLevels<Level> = BuiltInLevels::new("slimes", ROOT_NAME);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Campaign {
    Siege,
    Revenge,
    Tempest,
    /// Stars open these, one by one.
    Bonus,
}

impl Campaign {
    pub const ALL: [Self; 4] = [Self::Siege, Self::Revenge, Self::Tempest, Self::Bonus];

    pub fn of(level: u32) -> Self {
        let holds = |campaign: &Self| campaign.levels().contains(&level);
        Self::ALL.into_iter().find(holds).unwrap_or(Self::Siege)
    }

    pub fn levels(self) -> RangeInclusive<u32> {
        let before = self as u32 * CAMPAIGN_LENGTH;
        before + 1..=LEVEL_COUNT.min(before + CAMPAIGN_LENGTH)
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Siege => "The Siege",
            Self::Revenge => "The Revenge",
            Self::Tempest => "The Tempest",
            Self::Bonus => "Bonus levels",
        }
    }
}

/// How many stars open a level. Only bonus levels ask for any.
pub fn stars_to_open(level: u32) -> usize {
    let place = level.checked_sub(*Campaign::Bonus.levels().start());
    place.and_then(|place| TUNING.bonus_stars.get(place as usize)).copied().unwrap_or(0)
}
