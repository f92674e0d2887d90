//! The single-use tools that an operator may take to a bomb.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Profile;
use crate::data::LEVELS;

static INFO: LazyLock<BTreeMap<BombTool, ToolInfo>> =
    LazyLock::new(|| LEVELS.parse("defuse/tools.ron"));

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
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BombTool {
    /// Reads the digit in one place.
    Probe,
    /// Shows which digits earned the latest answer's markers.
    Xray,
    /// Names digits that the code doesn't have.
    Sniffer,
    /// Stops the clock for a while.
    Coolant,
    /// Adds attempts.
    Jumper,
}

/// A tool's entry in `tools.ron`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolInfo {
    pub name: String,
    pub effect: String,
    pub help: String,
    /// Digits, seconds or attempts.
    #[serde(default)]
    pub amount: u32,
}

impl BombTool {
    pub fn info(self) -> &'static ToolInfo {
        &INFO[&self]
    }

    /// Whether it could do anything for such a bomb.
    pub fn suits(self, profile: &Profile, assisted: bool) -> bool {
        match self {
            Self::Coolant => profile.timer,
            Self::Xray => !assisted,
            _ => true,
        }
    }
}
