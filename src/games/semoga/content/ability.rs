//! The moves that the hero learns on his way.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ability {
    /// The dodge goes farther, cuts what it passes, and works once in the air.
    Dash,
    Climb,
    Glide,
    Pound,
}

/// A set of them, written as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Ability>", into = "Vec<Ability>")]
pub struct Abilities(u8);

impl Abilities {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Ability::VARIANTS.len()) - 1);

    pub const fn has(self, ability: Ability) -> bool {
        self.with(ability).0 == self.0
    }

    pub const fn with(self, ability: Ability) -> Self {
        Self(self.0 | 1 << ability as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Ability> {
        Ability::VARIANTS.iter().copied().filter(move |&ability| self.has(ability))
    }
}

impl FromIterator<Ability> for Abilities {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        abilities.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Ability>> for Abilities {
    fn from(abilities: Vec<Ability>) -> Self {
        abilities.into_iter().collect()
    }
}

impl From<Abilities> for Vec<Ability> {
    fn from(abilities: Abilities) -> Self {
        abilities.iter().collect()
    }
}
