//! What a tick reports.

use super::{Award, WhirlState};
use crate::games::david::content::{Act, Piece, Rock};
use crate::sim::Id;
use crate::sim::siege::{Blast, SiegeEvent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A rock has come from the row.
    Loaded(Rock),
    Thrown {
        id: Id,
        swing: WhirlState,
    },
    TooSlow,
    World(SiegeEvent<Piece>),
    Burst(Blast),
    Scored(Award),
    /// The last enemy fell.
    Cleared,
    /// A raid has gone on to its next camp.
    NextCamp,
    /// Goliath has begun a move.
    Giant(Act),
    /// He has seen this throw work, and is ready for it.
    ThrowRead,
    SpearThrown,
    Ducked,
    SpearLanded {
        has_struck: bool,
    },
    /// At the range.
    TargetsUp,
}
