//! Who the bots are: their names, in `bots.ron`, and their ways, in `characters.ron`.

use serde::Deserialize;

use super::catalog::{CatalogId, listed_in};
use crate::time::Ticks;

/// A way of fighting. `characters.ron` explains each field.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CharacterKind {
    pub key: String,
    pub sign: char,
    pub blurb: String,
    pub comfort: f32,
    pub skirmish: Ticks,
    pub retreats_at: f32,
    pub detour: f32,
    pub steadiness: f32,
    pub meets_shield: ShieldAnswer,
    pub hunts: bool,
    pub perches: bool,
    pub builds: bool,
}

listed_in!(CharacterKind, "character", "royale/characters.ron", key);

pub type Character = CatalogId<CharacterKind>;

/// What a bot does about a raised shield.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum ShieldAnswer {
    #[default]
    Wait,
    Flank,
    Leave,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PersonaKind {
    pub key: String,
    pub name: String,
    pub character: Character,
    /// Only a rival of the circuit has this: the least of its full skill that it shows, from 0 to 1.
    #[serde(default)]
    pub keenness: Option<f32>,
}

listed_in!(PersonaKind, "bot", "royale/bots.ron", key);

pub type Persona = CatalogId<PersonaKind>;

impl Persona {
    /// Those who fill an ordinary match.
    pub fn regulars() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|persona| !persona.is_rival())
    }

    pub fn is_rival(self) -> bool {
        self.keenness.is_some()
    }
}
