//! What a charm can change in how the hero plays.

use serde::Deserialize;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
pub enum CharmEffect {
    Leech,
    Riposte,
    Momentum,
    Thorns,
    QuickDraught,
    Reckless,
    LastStand,
    SecondWind,
    Echo,
    Steadfast,
    Magnet,
}

impl CharmEffect {
    /// The "half as much again" of two of them.
    pub const BOLDNESS: f32 = 1.5;

    /// For its item's card.
    pub fn about(self) -> &'static str {
        match self {
            Self::Leech => "Blows on a dazed foe heal you",
            Self::Riposte => "A close dodge doubles your next blow",
            Self::Momentum => "A close dodge readies your skill",
            Self::Thorns => "When hurt, you hurt all around",
            Self::QuickDraught => "You drink in half the time",
            Self::Reckless => "You deal and take half as much again",
            Self::LastStand => "Near death, you deal half as much again",
            Self::SecondWind => "You outlast one deadly blow a life",
            Self::Echo => "While unhurt, blows throw a wave",
            Self::Steadfast => "No blow throws you or stops a drink",
            Self::Magnet => "Coins and loot fly to you from afar",
        }
    }
}
