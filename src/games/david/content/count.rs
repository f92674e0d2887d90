//! What a camp's feats can count.

use serde::{Deserialize, Serialize};

use crate::sim::siege::Material;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Count {
    /// Thrown.
    Rocks,
    /// Broken, of any material or of one.
    Blocks,
    Broken(Material),
    Smashups,
    /// Cut.
    Ropes,
    /// The most enemies that one throw toppled.
    BestThrow,
    /// Enemies toppled by a rock itself, by another body, by a blast, or by a fall.
    Struck,
    Crushed,
    Blasted,
    Dropped,
    /// Enemies toppled by a lob, by a soft throw, or by a throw that rang a gong first.
    Lobs,
    Soft,
    Ricochets,
    /// Of Goliath.
    Staggers,
    /// His spears that struck home, and those that were ducked.
    Spears,
    Dodges,
}
