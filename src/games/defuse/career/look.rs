//! An operator's appearance, as the name of one part for each slot.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// A kind of sprite part. They are layered in this order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Gender,
    #[strum(to_string = "Skin tone")]
    Skin,
    Eyes,
    #[strum(to_string = "Features")]
    Feature,
    Mouth,
    #[strum(to_string = "Hairstyle")]
    Hair,
    #[strum(to_string = "Hair colour")]
    HairColour,
    Clothing,
    #[strum(to_string = "Colour")]
    ClothingColour,
    Accessory,
    Headgear,
}

/// A slot that is missing, or names an unknown part, shows its first part.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Look(pub BTreeMap<Slot, String>);
