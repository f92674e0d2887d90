//! What a tick reports.

use glam::Vec2;

use super::Pull;
use crate::games::slimes::content::{Piece, Portal};
use crate::sim::siege::{Blast, SiegeEvent};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    World(SiegeEvent<Piece>),
    Fired(Pull),
    Split {
        at: Vec2,
    },
    LockedOn {
        at: Vec2,
    },
    Exploded(Blast),
    BoulderDropped,
    Teleported(Portal),
    Popped {
        at: Vec2,
        was_hit: bool,
    },
    Divided {
        at: Vec2,
    },
    QueenFled {
        from: Vec2,
        to: Vec2,
    },
    /// A daily has gone on to its next siege.
    NextSiege,
}
