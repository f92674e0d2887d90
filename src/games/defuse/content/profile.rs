//! Difficulty profiles: the presets, and the limits of custom ones.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{BombTwist, BombTwists};
use crate::data::LEVELS;
use crate::time::minutes;

static PRESETS: LazyLock<[Profile; 3]> = LazyLock::new(|| LEVELS.parse("defuse/presets.ron"));

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: String,
    pub digits: u32,
    /// How many different digits may occur: 6 means 0 to 5.
    pub symbols: u32,
    pub attempts: u32,
    pub timer: bool,
    /// The starting time, which is remembered while the timer is off.
    pub seconds: u32,
    /// The most that a defusal earns for the next bomb.
    pub reward: Adjustment,
    /// What each wrong guess costs.
    pub punishment: Adjustment,
    /// Whether the laptop says when an entry contradicts an earlier answer.
    pub warnings: bool,
    #[serde(default, skip_serializing_if = "BombTwists::is_empty")]
    pub twists: BombTwists,
}

impl Default for Profile {
    fn default() -> Self {
        let [_, normal, _] = Self::presets();
        normal.clone()
    }
}

impl Profile {
    pub const DIGITS: RangeInclusive<u32> = 2..=9;
    pub const SYMBOLS: RangeInclusive<u32> = 6..=10;
    pub const ATTEMPTS: RangeInclusive<u32> = 1..=30;
    pub const SECONDS: RangeInclusive<u32> = 1..=3600;
    /// The widest name, in terminal columns.
    pub const NAME_COLUMNS: usize = 14;
    /// The name of a preset that options have changed, and the stem of a new profile's.
    pub const CUSTOM: &str = "Custom";

    /// Beginner, Normal and Expert.
    pub fn presets() -> &'static [Self; 3] {
        &PRESETS
    }

    pub fn preset(name: &str) -> Option<&'static Self> {
        Self::presets().iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// No custom profile may take a preset's name, so the name tells.
    pub fn is_preset(&self) -> bool {
        Self::preset(&self.name).is_some()
    }

    pub fn has(&self, twist: BombTwist) -> bool {
        self.twists.has(twist)
    }

    /// With no more twists than a bomb has room for, and a size of code that they all allow.
    pub fn fitted(mut self) -> Self {
        self.twists = self.twists.iter().take(BombTwists::MOST).collect();
        self.digits = self.digits.min(self.most_digits());
        if self.has(BombTwist::Unique) {
            self.symbols = self.symbols.max(self.digits);
        }
        self
    }

    pub fn most_digits(&self) -> u32 {
        self.twists.iter().map(|twist| twist.info().most_digits).fold(*Self::DIGITS.end(), u32::min)
    }

    /// How many codes there are to find.
    pub fn codes(&self) -> usize {
        1 + usize::from(self.has(BombTwist::Twins))
    }

    /// The base-two logarithm of the number of possible codes.
    pub fn bits(&self) -> f32 {
        self.digits as f32 * libm::log2f(self.symbols as f32)
    }

    /// Such as `6 digits of 0-9, 20 attempts, 5:00`.
    pub fn summary(&self) -> String {
        let time = if self.timer { minutes(self.seconds) } else { "no timer".to_owned() };
        let attempts = if self.attempts == 1 { "attempt" } else { "attempts" };
        format!("{} digits of {}, {} {attempts}, {time}", self.digits, self.range(), self.attempts)
    }

    /// The digits that may occur, such as `0-5`.
    pub fn range(&self) -> String {
        format!("0-{}", self.symbols.saturating_sub(1))
    }
}

/// A reward or a punishment. Either half is switched off by being zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    /// Time added or removed.
    pub seconds: u32,
    /// How much slower or faster the countdown runs, in percent of a true clock's pace.
    pub percent: u32,
}

impl Adjustment {
    /// The most that a profile may give or take.
    pub const MOST: Self = Self { seconds: 120, percent: 30 };

    pub fn is_off(self) -> bool {
        self == Self::default()
    }

    /// A share of this, rounded up so that what is on never rounds to nothing.
    pub fn scaled(self, share: f32) -> Self {
        let part = |whole: u32| (whole as f32 * share).ceil() as u32;
        Self { seconds: part(self.seconds), percent: part(self.percent) }
    }

    /// Such as `+30s, 8% slower`, leaving out a half that is off.
    pub fn as_reward(self) -> String {
        self.text('+', "slower")
    }

    pub fn as_punishment(self) -> String {
        self.text('-', "faster")
    }

    fn text(self, sign: char, pace: &str) -> String {
        let time = (self.seconds > 0).then(|| format!("{sign}{}s", self.seconds));
        let pace = (self.percent > 0).then(|| format!("{}% {pace}", self.percent));
        time.into_iter().chain(pace).collect::<Vec<_>>().join(", ")
    }
}
