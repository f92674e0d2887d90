//! A career's missions: how each bends the operator's profile, and the endless ones after them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{BombTool, BombTwists, Profile, SiteId};
use crate::data::LEVELS;

pub static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| LEVELS.parse("defuse/missions.ron"));

/// In endless duty the code gains a symbol after this many bombs, and a digit after this many.
const BOMBS_PER_SYMBOL: u32 = 2;
const BOMBS_PER_DIGIT: u32 = 4;
/// A larger code brings more attempts, up to the most that the smallest laptop shows at once.
const MOST_EXTRA_ATTEMPTS: u32 = 20;
/// No mission shortens a code to less than this, which would leave a twist nothing to work on.
const FEWEST_DIGITS: u32 = 3;
/// No cut leaves less than this for each attempt that a fair bomb allows.
const SECONDS_A_GUESS: u32 = 11;
const SHARED_RESERVE: f32 = 0.75;
const MOST_DIGITS_IN_A_LESSON: u32 = 4;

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
    /// Whether the laptop teaches the game on this one.
    pub lesson: bool,
    /// The operator takes one of these.
    pub tools: Vec<BombTool>,
    /// Opened one after another, against one clock.
    stages: Vec<MissionStage>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MissionStage {
    twists: BombTwists,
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
        let mut call =
            endless.get(beyond as usize % endless.len().max(1)).cloned().unwrap_or_default();
        for stage in &mut call.stages {
            stage.digits += (beyond / BOMBS_PER_DIGIT) as i32;
            stage.symbols += (beyond / BOMBS_PER_SYMBOL).min(10) as i32;
        }
        call
    }

    /// The rules of each stage, for an operator who chose `base`. Each names the time for them all.
    pub fn stages(&self, base: &Profile) -> Vec<Profile> {
        // What one stage has to spare goes to the next, so each needs less in reserve.
        let reserve = if self.stages.len() > 1 { SHARED_RESERVE } else { 1.0 };
        let profile = |stage: &MissionStage| stage.profile(base, self.lesson, reserve);
        let mut stages: Vec<_> = self.stages.iter().map(profile).collect();
        let seconds = shifted(stages.iter().map(|stage| stage.seconds).sum(), 0, Profile::SECONDS);
        stages.iter_mut().for_each(|stage| stage.seconds = seconds);
        stages
    }
}

impl MissionStage {
    fn profile(self, base: &Profile, is_lesson: bool, reserve: f32) -> Profile {
        let most = if is_lesson { MOST_DIGITS_IN_A_LESSON } else { *Profile::DIGITS.end() };
        let own = base.twists.iter().filter(|&twist| !self.twists.has(twist));
        let mut profile = Profile {
            digits: shifted(base.digits, self.digits, base.digits.min(FEWEST_DIGITS)..=most),
            symbols: shifted(base.symbols, self.symbols, Profile::SYMBOLS),
            twists: self.twists.iter().chain(own).take(BombTwists::MOST).collect(),
            ..base.clone()
        }
        .fitted();
        // A harder bomb brings what it needs, and no cut takes a fair bomb below fair.
        let needed = |profile: &Profile| fair_attempts(profile) + profile.twists.attempts();
        let fair = needed(&profile);
        let allowed = (base.attempts + fair.saturating_sub(needed(base)))
            .min(base.attempts.max(MOST_EXTRA_ATTEMPTS).max(fair));
        let attempts = (fair + 1).min(allowed)..=*Profile::ATTEMPTS.end();
        profile.attempts = shifted(allowed, self.attempts, attempts);

        let growth = (profile.bits() / base.bits()).max(1.0);
        let for_twists: u32 = self.twists.iter().map(|twist| twist.info().time).sum();
        let uncut = base.seconds as f32 * growth * (100 + for_twists) as f32 / 100.0;
        let fair_seconds = (fair * (SECONDS_A_GUESS + base.punishment.seconds)) as f32 * reserve;
        let seconds = (uncut * (100 + self.time) as f32 / 100.0).max(fair_seconds.min(uncut));
        profile.seconds = shifted((seconds / 5.0).round() as u32 * 5, 0, Profile::SECONDS);
        profile
    }
}

/// Enough for flawless deduction to win a plain bomb; the model players hold it to that.
pub(super) fn fair_attempts(profile: &Profile) -> u32 {
    (profile.bits() / 2.4).ceil() as u32 + 3
}

fn shifted(value: u32, by: i32, range: RangeInclusive<u32>) -> u32 {
    value.saturating_add_signed(by).max(*range.start()).min(*range.end())
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/content/campaign.rs"]
mod tests;
