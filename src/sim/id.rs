//! Stable entity ids. hecs promises no query order, so a system whose order matters sorts by these.

use serde::{Deserialize, Serialize};

/// A component that names an entity for its whole life, and is never reused.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Id(pub u32);

/// Hands out the ids of one world.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ids(u32);

impl Ids {
    pub fn fresh(&mut self) -> Id {
        self.0 = self.0.wrapping_add(1);
        Id(self.0)
    }
}
