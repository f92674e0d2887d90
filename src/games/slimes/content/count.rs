//! What a feat can count.

use serde::{Deserialize, Serialize};

use crate::sim::siege::Material;

/// Saves know feats by these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Count {
    Shots,
    Blocks,
    Broken(Material),
    RopesCut,
    /// The most slimes killed between one shot and the next.
    BestShot,
    /// Slimes killed by a shot itself, another body, a blast, and a fall.
    Struck,
    Crushed,
    Blasted,
    Dropped,
    /// Of shots, off barriers.
    Bounces,
    Splits,
    /// Trips through portals.
    Trips,
    /// Balloons that were hit, and those that burst at the top of the level.
    Popped,
    Escaped,
}
