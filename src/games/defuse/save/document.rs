//! The game's save document.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Operator, OperatorId};
use crate::data::is_plain;
use crate::games::defuse::content::{Profile, TimeOfDay};
use crate::games::defuse::rules::{Bomb, Score};
use crate::store::Document;

/// Limits that keep a save small.
const MOST_LIVING: usize = 30;
const MOST_FALLEN: usize = 100;
const MOST_PROFILES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub preferences: Preferences,
    /// The custom ones only.
    pub profiles: Vec<Profile>,
    pub operators: Vec<Operator>,
    /// A quick game that was left armed.
    pub quick_bomb: Option<Bomb>,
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
pub enum Mode {
    Quick,
    Career {
        operator: OperatorId,
        mission: u32,
    },
    /// A mission played for nothing: it changes no record.
    Practice {
        mission: u32,
    },
}

impl Mode {
    pub fn mission(self) -> Option<u32> {
        match self {
            Self::Quick => None,
            Self::Career { mission, .. } | Self::Practice { mission } => Some(mission),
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

    /// Saves and chooses a custom profile, in place of the one that was called `old_name`.
    pub fn save_profile(&mut self, old_name: Option<&str>, profile: Profile) {
        self.profiles.retain(|own| Some(&*own.name) != old_name && own.name != profile.name);
        self.preferences.difficulty.clone_from(&profile.name);
        self.profiles.push(profile);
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

    /// Keeps an armed bomb as it is, or records how a finished one ended.
    pub fn record(&mut self, mode: Mode, bomb: &Bomb) {
        match mode {
            Mode::Quick => {
                self.quick_bomb = bomb.outcome().is_none().then(|| bomb.clone());
                self.best_quick_score = self.best_quick_score.max(Score::of(bomb).total());
            }
            Mode::Career { operator: id, mission } => {
                let own = self.operators.iter_mut().filter(|operator| operator.id == id);
                own.for_each(|operator| operator.record(mission, bomb));
            }
            Mode::Practice { .. } => {}
        }
    }
}

impl Document for Save {
    const NAME: &'static str = "defuse";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        let kept = self.operators.iter().filter_map(|operator| operator.bomb.as_ref());
        let bombs: Vec<_> = kept.chain(&self.quick_bomb).collect();
        let profiles: Vec<_> = (self.profiles.iter())
            .chain(self.operators.iter().map(|operator| &operator.profile))
            .chain(bombs.iter().map(|bomb| &bomb.profile))
            .collect();
        bombs.iter().try_for_each(|bomb| bomb.validate())?;
        profiles.iter().try_for_each(|profile| profile.validate())?;
        let mut names = (self.operators.iter().map(|operator| &operator.name))
            .chain(profiles.iter().map(|profile| &profile.name));
        match names.find(|name| !name.chars().all(is_plain)) {
            Some(name) => Err(format!("{name:?} can't be a name")),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/save/document.rs"]
mod tests;
