//! The places where bombs are found, and the times of day that they are seen at.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use strum::{Display, VariantArray};

use crate::data::LEVELS;

static SITES: LazyLock<Vec<Site>> = LazyLock::new(SiteId::parse_files);

/// The start of a site's file. The rest is scenery, which only the view reads.
#[derive(Deserialize)]
struct Site {
    id: String,
    name: String,
}

/// One of the files in `levels/defuse/sites`, written as its `id`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SiteId(usize);

impl SiteId {
    pub fn all() -> Vec<Self> {
        (0..SITES.len()).map(Self).collect()
    }

    /// Every site's file, in the order of [`SiteId::index`].
    pub fn parse_files<T: DeserializeOwned>() -> Vec<T> {
        LEVELS.list("defuse/sites", ".ron").iter().map(|file| file.parse_builtin()).collect()
    }

    /// For saves, in which the first site stands in for one that is gone.
    pub fn or_first<'de, D: Deserializer<'de>>(id: D) -> Result<Self, D::Error> {
        Ok(String::deserialize(id)?.try_into().unwrap_or_default())
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn name(self) -> &'static str {
        &SITES[self.0].name
    }
}

impl TryFrom<String> for SiteId {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        let index = SITES.iter().position(|site| site.id == id);
        index.map(Self).ok_or_else(|| format!("there is no site `{id}`"))
    }
}

impl From<SiteId> for String {
    fn from(site: SiteId) -> Self {
        SITES[site.0].id.clone()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum TimeOfDay {
    Dawn,
    Noon,
    #[default]
    Sunset,
    Night,
}
