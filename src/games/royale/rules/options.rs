//! The terms of a match, and what its twists make of them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::components::is_default;
use crate::games::royale::content::{Difficulty, TUNING, Team, TwistKind, Twists};
use crate::sim::platform::Physique;
use crate::time::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOptions {
    pub difficulty: Difficulty,
    /// Whether everyone can build boxes.
    pub building: bool,
    /// How many teams there are; fewer than two make a free-for-all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub teams: u8,
    /// With no number, bots fill the difficulty's field.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bots: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub twists: Twists,
}

impl MatchOptions {
    /// None in a free-for-all.
    pub fn sides(self) -> &'static [Team] {
        let count = if self.teams < 2 { 0 } else { self.teams.into() };
        Team::VARIANTS.get(..count).unwrap_or(Team::VARIANTS)
    }

    /// How many bots join so many `people`, on a map with spawns enough.
    pub fn bots_beside(self, people: usize) -> usize {
        let bots = self.twists.iter().find_map(|twist| twist.bots).or(self.bots);
        bots.map_or(self.difficulty.challenge().fighters.saturating_sub(people), usize::from)
    }

    pub fn has_twist(self, test: impl Fn(&TwistKind) -> bool) -> bool {
        self.twists.iter().any(|twist| test(&twist))
    }

    /// The timer at the start.
    pub fn time(self) -> Ticks {
        let haste: f32 = self.twists.iter().filter_map(|twist| twist.haste).product();
        Ticks((self.difficulty.challenge().time.0 as f32 / haste) as u32)
    }

    /// The moment at `share` of the match's time, counted from its start.
    pub fn moment(self, share: f32) -> Ticks {
        Ticks((self.time().0 as f32 * share) as u32)
    }

    pub fn has_low_gravity(self) -> bool {
        self.has_twist(|twist| twist.low_gravity)
    }

    pub fn is_dark(self) -> bool {
        self.has_twist(|twist| twist.darkness)
    }

    pub fn physique(self) -> &'static Physique {
        if self.has_low_gravity() { &TUNING.low_gravity } else { &TUNING.physique }
    }
}
