//! Where the hero can go in a region, and how: for `check` to prove, and the test player to follow.
//!
//! It is a graph of the places where he can stand, cling or ride rising air, joined by the hops that
//! his real movement makes between them. Each hop starts at rest, so people can do a little more.

mod atlas;
mod guide;
mod hop;
mod perch;
mod proof;
mod scout;
mod stage;

pub use atlas::Atlas;
pub use guide::{Guide, NextStep};
pub use hop::{Hop, Hopping, Trick};
pub use perch::{Hold, Perch};
pub use proof::faults;
pub use scout::Scout;
pub use stage::{Stage, Task, TaskKind};
