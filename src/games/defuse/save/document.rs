//! The game's save document.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Operator, OperatorId};
use crate::data::plain_within;
use crate::games::defuse::content::{Profile, TimeOfDay};
use crate::games::defuse::rules::{Bomb, Score};

/// Limits that keep a save small.
const MOST_LIVING: usize = 30;
const MOST_FALLEN: usize = 100;
const MOST_PROFILES: usize = 20;
const MOST_QUICK_BOMBS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub preferences: Preferences,
    /// The custom ones only.
    pub profiles: Vec<Profile>,
    pub operators: Vec<Operator>,
    /// The latest quick game that was left armed.
    quick_bomb: Option<Bomb>,
    /// Those under other rules or from other windows, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_quick_bombs: Vec<Bomb>,
    pub best_quick_score: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// A profile's name; Normal stands in for one that is unknown.
    pub difficulty: String,
    pub assist: bool,
    pub time_of_day: TimeOfDay,
}

/// Why a bomb is being played, which decides where it is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BombPurpose {
    Quick,
    Career {
        operator: OperatorId,
        mission: u32,
    },
    /// The arcade keeps and ranks it.
    Daily,
    /// A bomb played for nothing: it changes no record.
    Practice {
        mission: Option<u32>,
    },
}

impl BombPurpose {
    pub fn mission(self) -> Option<u32> {
        match self {
            Self::Quick | Self::Daily => None,
            Self::Career { mission, .. } => Some(mission),
            Self::Practice { mission } => mission,
        }
    }
}

impl Save {
    /// The presets, then the custom profiles.
    pub fn all_profiles(&self) -> impl Iterator<Item = &Profile> {
        Profile::presets().iter().chain(&self.profiles)
    }

    pub fn chosen_profile(&self) -> Profile {
        let chosen = |profile: &&Profile| profile.name == self.preferences.difficulty;
        self.all_profiles().find(chosen).cloned().unwrap_or_default()
    }

    /// Saves and chooses a custom profile, in place of the one that was called `old_name`. If
    /// another window has taken its name meanwhile, it gets a number.
    pub fn save_profile(&mut self, old_name: Option<&str>, mut profile: Profile) {
        self.profiles.retain(|own| Some(&*own.name) != old_name && *own != profile);
        profile.name = self.free_profile_name(&profile.name);
        self.preferences.difficulty.clone_from(&profile.name);
        self.profiles.push(profile);
    }

    /// `wanted`, with a number if a profile has that name.
    pub fn free_profile_name(&self, wanted: &str) -> String {
        let stem = plain_within(wanted, Profile::NAME_COLUMNS - 3);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let is_free =
            |name: &String| self.all_profiles().all(|own| !own.name.eq_ignore_ascii_case(name));
        [wanted.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    pub fn delete_profile(&mut self, name: &str) {
        self.profiles.retain(|profile| profile.name != name);
        self.preferences.difficulty = self.chosen_profile().name;
    }

    pub fn operator(&self, id: OperatorId) -> Option<&Operator> {
        self.operators.iter().find(|operator| operator.id == id)
    }

    pub fn living(&self) -> impl Iterator<Item = &Operator> {
        self.operators.iter().filter(|operator| operator.is_alive())
    }

    pub fn has_room_for_operator(&self) -> bool {
        self.living().count() < MOST_LIVING
    }

    pub fn has_room_for_profile(&self) -> bool {
        self.profiles.len() < MOST_PROFILES
    }

    /// Adds an operator, and forgets the least of the fallen if there are too many.
    pub fn add_operator(&mut self, recruit: Operator) {
        let fallen = || self.operators.iter().filter(|operator| !operator.is_alive());
        let least = fallen().min_by_key(|operator| operator.score()).map(|operator| operator.id);
        let forgotten = least.filter(|_| fallen().count() >= MOST_FALLEN);
        self.operators.retain(|operator| Some(operator.id) != forgotten);
        if self.operator(recruit.id).is_none() {
            self.operators.push(recruit);
        }
    }

    /// An operator who has fallen in another window stays on the Wall.
    pub fn delete_operator(&mut self, id: OperatorId) {
        self.operators.retain(|operator| operator.id != id || !operator.is_alive());
    }

    /// The quick games that were left armed, oldest first.
    pub fn quick_bombs(&self) -> impl Iterator<Item = &Bomb> {
        self.earlier_quick_bombs.iter().chain(&self.quick_bomb)
    }

    pub fn change_quick_bombs(&mut self, change: impl FnOnce(&mut Vec<Bomb>)) {
        let bombs = &mut self.earlier_quick_bombs;
        bombs.extend(self.quick_bomb.take());
        change(bombs);
        bombs.drain(..bombs.len().saturating_sub(MOST_QUICK_BOMBS));
        self.quick_bomb = bombs.pop();
    }

    /// What is kept in the place of `bomb`. None once it has been decided or given up, in any window.
    pub fn kept_bomb(&self, mode: BombPurpose, bomb: &Bomb) -> Option<&Bomb> {
        match mode {
            BombPurpose::Quick => self.quick_bombs().find(|kept| kept.is_same(bomb)),
            BombPurpose::Career { operator, mission } => {
                self.operator(operator).filter(|own| own.mission() == mission)?.bomb.as_ref()
            }
            BombPurpose::Practice { .. } | BombPurpose::Daily => None,
        }
    }

    /// Keeps a fresh bomb.
    pub fn arm(&mut self, mode: BombPurpose, bomb: &Bomb) {
        if mode == BombPurpose::Quick && self.kept_bomb(mode, bomb).is_none() {
            self.change_quick_bombs(|bombs| bombs.push(bomb.clone()));
        }
        self.record(mode, bomb);
    }

    /// Brings the kept copy of a bomb up to date, or records how it ended. A bomb ends once: a
    /// window that still shows it can't bring it back, or win it with the code that was revealed.
    pub fn record(&mut self, mode: BombPurpose, bomb: &Bomb) {
        match mode {
            BombPurpose::Quick => {
                let mut best = self.best_quick_score;
                self.change_quick_bombs(|bombs| {
                    for kept in bombs.iter_mut() {
                        kept.merge(bomb);
                        best = best.max(Score::of(kept).total());
                    }
                    bombs.retain(|kept| kept.outcome().is_none());
                });
                self.best_quick_score = best;
            }
            BombPurpose::Career { operator: id, mission } => {
                let own = self.operators.iter_mut().filter(|operator| operator.id == id);
                own.for_each(|operator| operator.record(mission, bomb));
            }
            BombPurpose::Practice { .. } | BombPurpose::Daily => {}
        }
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/save/document.rs"]
mod tests;
