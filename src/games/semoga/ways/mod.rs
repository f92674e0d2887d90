//! Where the hero can go in a region, and how: for `check` to prove, and the test player to follow.
//!
//! It is a graph of the places where he can stand, cling or ride rising air, joined by the hops that
//! his real movement makes between them. Each hop starts at rest, so people can do a little more.

mod atlas;
mod foothold;
mod guide;
mod hop;
mod proof;
mod scout;
mod stage;

pub use atlas::Atlas;
pub use foothold::{Foothold, Hold};
pub use guide::{Directions, Guide};
pub use hop::{Hop, Hopping, Trick};
pub use proof::faults;
pub use scout::Scout;
pub use stage::{Stage, Task, TaskKind};
