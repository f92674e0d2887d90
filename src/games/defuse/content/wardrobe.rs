//! An operator's appearance: one part for each slot, from the files in `levels/defuse/parts`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::data::LEVELS;
use crate::sim::Random;

const SLOTS: usize = Slot::VARIANTS.len();
/// A random appearance leaves an optional slot empty this often, so that few are overdressed.
const PLAINNESS: f32 = 0.5;

static NAMES: LazyLock<[Vec<PartName>; SLOTS]> = LazyLock::new(parse_files);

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

/// The rest of a part is art, which only the view reads.
#[derive(Deserialize)]
struct PartName {
    name: String,
}

/// The index of a part in each slot. It is saved as names, and an unknown one becomes the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Slot, String>", into = "BTreeMap<Slot, String>")]
pub struct Appearance([usize; SLOTS]);

/// Each slot's parts, in the order of [`Appearance::part`].
pub fn parse_files<P: DeserializeOwned>() -> [Vec<P>; SLOTS] {
    let mut slots: [Vec<P>; SLOTS] = Default::default();
    for file in LEVELS.list("defuse/parts", ".ron") {
        for (slot, parts) in file.parse_builtin::<BTreeMap<Slot, Vec<P>>>() {
            slots[slot as usize].extend(parts);
        }
    }
    slots
}

impl Appearance {
    pub fn random(random: &mut Random) -> Self {
        Self(std::array::from_fn(|slot| {
            let optional = [Slot::Feature, Slot::Accessory, Slot::Headgear];
            let plain = optional.contains(&Slot::VARIANTS[slot]) && random.chance(PLAINNESS);
            if plain { 0 } else { random.whole(0..=NAMES[slot].len() as u32 - 1) as usize }
        }))
    }

    pub fn part(self, slot: Slot) -> usize {
        self.0[slot as usize]
    }

    pub fn part_name(self, slot: Slot) -> &'static str {
        &NAMES[slot as usize][self.part(slot)].name
    }

    /// With the part that `choose` picks, given the slot's present index and its number of parts.
    pub fn with(mut self, slot: Slot, choose: impl Fn(usize, usize) -> usize) -> Self {
        let count = NAMES[slot as usize].len();
        self.0[slot as usize] = choose(self.part(slot), count) % count;
        self
    }
}

impl From<BTreeMap<Slot, String>> for Appearance {
    fn from(names: BTreeMap<Slot, String>) -> Self {
        Self(std::array::from_fn(|slot| {
            let name = names.get(&Slot::VARIANTS[slot]);
            NAMES[slot].iter().position(|part| Some(&part.name) == name).unwrap_or(0)
        }))
    }
}

impl From<Appearance> for BTreeMap<Slot, String> {
    fn from(appearance: Appearance) -> Self {
        Slot::VARIANTS.iter().map(|&slot| (slot, appearance.part_name(slot).to_owned())).collect()
    }
}
