//! Difficulty profiles: the presets, and the limits of custom ones.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Adjustment;
use crate::data::LEVELS;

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
    /// Whether the laptop says when an entry contradicts earlier feedback.
    pub warnings: bool,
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

    /// The base-two logarithm of the number of possible codes.
    pub fn bits(&self) -> f32 {
        self.digits as f32 * libm::log2f(self.symbols as f32)
    }

    /// Such as `6 digits of 0-9, 20 attempts, 5:00`.
    pub fn summary(&self) -> String {
        let time = if self.timer { super::minutes(self.seconds) } else { "no timer".to_owned() };
        let attempts = if self.attempts == 1 { "attempt" } else { "attempts" };
        format!("{} digits of {}, {} {attempts}, {time}", self.digits, self.range(), self.attempts)
    }

    /// The digits that may occur, such as `0-5`.
    pub fn range(&self) -> String {
        format!("0-{}", self.symbols.saturating_sub(1))
    }

    pub fn validate(&self) -> Result<(), String> {
        let in_range = Self::DIGITS.contains(&self.digits)
            && Self::SYMBOLS.contains(&self.symbols)
            && Self::ATTEMPTS.contains(&self.attempts)
            && Self::SECONDS.contains(&self.seconds);
        in_range.then_some(()).ok_or_else(|| format!("profile {:?} is out of range", self.name))
    }
}
