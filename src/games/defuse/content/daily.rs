//! The daily bomb: one of each kind of part in `daily.ron`, chosen by the date.

use std::sync::LazyLock;

use serde::Deserialize;

use super::campaign::fair_attempts;
use super::{BombTool, BombTwists, Profile, SiteId};
use crate::data::LEVELS;
use crate::games::{Daily, DailyCard};

static PARTS: LazyLock<DailyParts> = LazyLock::new(|| LEVELS.parse("defuse/daily.ron"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyParts {
    /// From Monday.
    weekdays: Vec<WeekdayBombs>,
    kits: Vec<Vec<BombTool>>,
    calls: Vec<(String, SiteId)>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeekdayBombs {
    twists: Vec<BombTwists>,
    /// Digits, and how many different ones may occur.
    sizes: Vec<(u32, u32)>,
    spare_attempts: u32,
    seconds: u32,
}

/// All of a day's bomb but its code.
pub struct DailyBomb {
    pub title: String,
    pub site: SiteId,
    pub profile: Profile,
    pub tools: Vec<BombTool>,
}

impl DailyBomb {
    pub fn of(daily: Daily) -> Self {
        let (date, none) = (daily.date, WeekdayBombs::default());
        let weekday = PARTS.weekdays.get(date.weekday() as usize).unwrap_or(&none);
        let week = date.monday().number() as usize / 7;
        let (digits, symbols) = in_turn(&weekday.sizes, week);
        let mut profile = Profile {
            name: "Daily".to_owned(),
            digits,
            symbols,
            seconds: weekday.seconds,
            reward: Default::default(),
            twists: in_turn(&weekday.twists, week),
            ..Profile::default()
        }
        .fitted();
        profile.attempts =
            fair_attempts(&profile) + profile.twists.attempts() + weekday.spare_attempts;
        let (title, site) = daily.deal("defuse", &PARTS.calls).cloned().unwrap_or_default();
        Self { title, site, profile, tools: in_turn(&PARTS.kits, week + date.weekday() as usize) }
    }

    pub fn card(daily: Daily) -> DailyCard {
        let Self { title, profile, tools, .. } = Self::of(daily);
        let blurb = format!("{}. {}.", profile.twists.names(), profile.summary());
        DailyCard { title, design: format!("{blurb} {tools:?}"), blurb }
    }
}

fn in_turn<T: Clone + Default>(parts: &[T], turn: usize) -> T {
    parts.get(turn % parts.len().max(1)).cloned().unwrap_or_default()
}
