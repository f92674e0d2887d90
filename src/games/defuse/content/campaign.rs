//! A career's missions: how each bends the operator's profile, and the endless ones after them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Profile, SiteId};
use crate::data::LEVELS;

pub static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| LEVELS.parse("defuse/missions.ron"));

/// In endless duty the code gains a symbol after this many bombs, and a digit after this many.
const BOMBS_PER_SYMBOL: u32 = 2;
const BOMBS_PER_DIGIT: u32 = 4;
/// A larger code brings more attempts, up to the most that the smallest laptop shows at once.
const MOST_EXTRA_ATTEMPTS: u32 = 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// The sites behind the menus, and behind the Wall of Fame.
    pub home: SiteId,
    pub wall: SiteId,
    story: Vec<Mission>,
    /// Taken in turn, for ever.
    endless: Vec<Mission>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mission {
    pub title: String,
    pub site: SiteId,
    pub briefing: String,
    /// These three are added to the profile's.
    digits: i32,
    symbols: i32,
    attempts: i32,
    /// Added to the starting time, in percent.
    time: i32,
}

impl Mission {
    /// How many missions come before the endless ones.
    pub fn story_length() -> u32 {
        CAMPAIGN.story.len() as u32
    }

    /// Mission `number`, counted from 1.
    pub fn numbered(number: u32) -> Self {
        let Campaign { story, endless, .. } = &*CAMPAIGN;
        if let Some(mission) = story.get(number.saturating_sub(1) as usize) {
            return mission.clone();
        }
        let beyond = number - Self::story_length() - 1;
        let call = endless.get(beyond as usize % endless.len().max(1)).cloned().unwrap_or_default();
        let finale = story.last().cloned().unwrap_or_default();
        Self {
            digits: finale.digits + (beyond / BOMBS_PER_DIGIT) as i32,
            symbols: finale.symbols + (beyond / BOMBS_PER_SYMBOL).min(10) as i32,
            attempts: finale.attempts,
            time: finale.time,
            ..call
        }
    }

    /// The rules of this mission's bomb, for an operator who chose `base`.
    pub fn profile(&self, base: &Profile) -> Profile {
        let mut profile = Profile {
            digits: shifted(base.digits, self.digits, Profile::DIGITS),
            symbols: shifted(base.symbols, self.symbols, Profile::SYMBOLS),
            ..base.clone()
        };
        // A larger code brings what it needs, and no cut takes a fair bomb below fair.
        let fair = fair_attempts(&profile);
        let allowed = (base.attempts + fair.saturating_sub(fair_attempts(base)))
            .min(base.attempts.max(MOST_EXTRA_ATTEMPTS));
        let attempts = fair.min(allowed)..=*Profile::ATTEMPTS.end();
        profile.attempts = shifted(allowed, self.attempts, attempts);

        let growth = (profile.bits() / base.bits()).max(1.0);
        let seconds = base.seconds as f32 * growth * (100 + self.time) as f32 / 100.0;
        profile.seconds = shifted((seconds / 5.0).round() as u32 * 5, 0, Profile::SECONDS);
        profile
    }
}

/// Enough for flawless deduction to win all but always; the solver's tests hold it to that.
fn fair_attempts(profile: &Profile) -> u32 {
    (profile.bits() / 2.4).ceil() as u32 + 3
}

fn shifted(value: u32, by: i32, range: RangeInclusive<u32>) -> u32 {
    value.saturating_add_signed(by).max(*range.start()).min(*range.end())
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/content/campaign.rs"]
mod tests;
