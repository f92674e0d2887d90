//! What blocks are made of. The figures are in `materials.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::data::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Material {
    Straw,
    Ice,
    Wood,
    Clay,
    Stone,
    Bronze,
    Iron,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Properties {
    pub density: f32,
    pub friction: f32,
    pub strength: Option<f32>,
    pub drag: f32,
    hit_sound: String,
    break_sound: String,
}

static TABLE: LazyLock<BTreeMap<Material, Properties>> =
    LazyLock::new(|| Source::new("materials.ron", include_str!("materials.ron")).parse_builtin());
static UNLISTED: LazyLock<Properties> = LazyLock::new(Properties::default);

impl Material {
    /// The name of an effect, which a game that uses this material has in its own bank.
    pub fn hit_sound(self) -> &'static str {
        &self.properties().hit_sound
    }

    pub fn break_sound(self) -> &'static str {
        &self.properties().break_sound
    }

    pub(super) fn properties(self) -> &'static Properties {
        TABLE.get(&self).unwrap_or_else(|| &UNLISTED)
    }
}
