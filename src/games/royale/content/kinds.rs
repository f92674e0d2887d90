//! The ids of classes, weapons, difficulties and teams. What each means is tuning.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Class {
    #[default]
    Gunner,
    Support,
    Tank,
    /// Schaub Mode's.
    Boss,
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Class {
    /// Those that can be picked.
    pub const FAIR: [Self; 3] = [Self::Gunner, Self::Support, Self::Tank];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Weapon {
    Knife,
    AssaultRifle,
    AdvancedAssaultRifle,
    Shotgun,
    AdvancedShotgun,
    Pistol,
    AdvancedPistol,
    SchaubCannon,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(Display, VariantArray)]
pub enum Difficulty {
    #[default]
    Normal,
    Hardcore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(Display, VariantArray)]
pub enum Team {
    Red,
    Blue,
    Green,
    Violet,
}
