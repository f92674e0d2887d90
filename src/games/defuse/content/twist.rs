//! Twists: the special rules that change how a code is reasoned out.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::data::LEVELS;

static INFO: LazyLock<BTreeMap<BombTwist, TwistInfo>> =
    LazyLock::new(|| LEVELS.parse("defuse/twists.ron"));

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
pub enum BombTwist {
    /// No digit occurs twice.
    Unique,
    /// Each answer says whether the code is a higher number than the guess.
    Gauge,
    /// Each place is known to be odd or even.
    Parity,
    /// The sum of the digits is known.
    Sum,
    /// An answer is shown only once the next guess is made.
    Late,
    /// Only the latest answers stay.
    Fading,
    /// Misplaced digits earn no marker.
    Blackout,
    /// Two codes answer each guess, and both must be found.
    Twins,
    /// One of the first answers is false.
    Liar,
}

/// A twist's entry in `twists.ron`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistInfo {
    pub name: String,
    pub rule: String,
    pub help: String,
    pub attempts: u32,
    pub time: u32,
    pub worth: u32,
    pub most_digits: u32,
}

impl BombTwist {
    pub fn info(self) -> &'static TwistInfo {
        &INFO[&self]
    }
}

/// A set of twists, written as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<BombTwist>", into = "Vec<BombTwist>")]
pub struct BombTwists(u16);

impl BombTwists {
    /// The most that one bomb has room for.
    pub const MOST: usize = 3;

    pub fn has(self, twist: BombTwist) -> bool {
        self.0 & 1 << twist as u16 != 0
    }

    pub fn toggled(self, twist: BombTwist) -> Self {
        Self(self.0 ^ 1 << twist as u16)
    }

    pub fn iter(self) -> impl Iterator<Item = BombTwist> {
        BombTwist::VARIANTS.iter().copied().filter(move |&twist| self.has(twist))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Such as `Scales, Delay Coil`.
    pub fn names(self) -> String {
        self.iter().map(|twist| twist.info().name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// The attempts that they add to a mission.
    pub fn attempts(self) -> u32 {
        self.iter().map(|twist| twist.info().attempts).sum()
    }
}

impl FromIterator<BombTwist> for BombTwists {
    fn from_iter<I: IntoIterator<Item = BombTwist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |set, twist| set | 1 << twist as u16))
    }
}

impl From<Vec<BombTwist>> for BombTwists {
    fn from(twists: Vec<BombTwist>) -> Self {
        twists.into_iter().collect()
    }
}

impl From<BombTwists> for Vec<BombTwist> {
    fn from(twists: BombTwists) -> Self {
        twists.iter().collect()
    }
}
