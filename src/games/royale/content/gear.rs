//! What there is to pick up, read from `levels/royale/gear.ron`.

use std::sync::LazyLock;

use serde::de::{self, EnumAccess, VariantAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::LEVELS;

static KINDS: LazyLock<Vec<GearKind>> = LazyLock::new(|| LEVELS.parse("royale/gear.ron"));

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GearKind {
    /// Of its sprite and its sound too.
    pub name: String,
    /// Marks its places on a map.
    pub symbol: char,
    pub gives: Vec<Gift>,
}

/// One thing that gear does for whoever takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gift {
    Upgrade,
    Armor,
}

/// The id of a kind of gear. Saves and messages hold its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gear(pub &'static GearKind);

impl Gear {
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(Self)
    }

    pub fn name(self) -> &'static str {
        &self.0.name
    }

    pub fn gives(self, gift: Gift) -> bool {
        self.0.gives.contains(&gift)
    }
}

impl Serialize for Gear {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Gear", 0, self.name())
    }
}

impl<'de> Deserialize<'de> for Gear {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| Gear::all().map(Gear::name).collect());
        deserializer.deserialize_enum("Gear", &NAMES, ByName)
    }
}

/// Reads a name as if the kinds were an enum's variants.
struct ByName;

impl<'de> de::Visitor<'de> for ByName {
    type Value = Gear;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("the name of some gear")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Gear, A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Name {
            Any(String),
        }
        let (Name::Any(name), variant) = data.variant()?;
        variant.unit_variant()?;
        let gear = Gear::all().find(|gear| gear.name() == name);
        gear.ok_or_else(|| de::Error::custom(format!("there is no gear called `{name}`")))
    }
}
