//! Work in the workshop that has not been saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::store::Document;

/// By the id that each has, or will have, in [`OwnLevels`](super::OwnLevels).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(pub BTreeMap<String, Draft>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// The saved level that it was made from, which is all that saving it may replace unasked.
    pub base: Option<String>,
}

impl Document for Drafts {
    const NAME: &'static str = "drafts";
    const VERSION: u32 = 1;
}
