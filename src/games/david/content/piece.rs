//! What the bodies of a level are.

use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Block,
    Rock(Rock),
    /// With whether a shield covers the place where it can be hurt.
    Enemy(Enemy, bool),
    Smashup(Smashup),
    Fixture(Fitting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Rock {
    Smooth,
    Heavy,
    Flint,
    Ember,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Enemy {
    Scout,
    Soldier,
    Shield,
    Goliath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Smashup {
    Jar,
    Chest,
    Idol,
    Oil,
    /// A camp can't be won once one has been hit.
    Lamb,
    Target,
}

/// What a fixture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Fitting {
    /// Sends a rock back at nearly its whole speed.
    Gong,
    Gate,
}

impl Piece {
    pub fn enemy(self) -> Option<Enemy> {
        match self {
            Self::Enemy(enemy, _) => Some(enemy),
            _ => None,
        }
    }
}
