//! All that a player can do to a round.

use serde::{Deserialize, Serialize};

use crate::time::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Grip {
    /// Dropping the sling like this never throws.
    #[default]
    Loose,
    /// With how far the hand moved, in columns.
    Held(f32),
    /// With the age of the frame that the player was looking at.
    LetGo(Ticks),
}

/// What the player asks for on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub grip: Grip,
    pub skip_fly_over: bool,
    pub next_level: bool,
    pub duck: bool,
}
