//! The bomb: its code, clock, difficulty and score. Nothing here knows about screens.

mod bomb;
mod clock;
mod code;
mod mission;
mod profile;
mod score;
pub mod solver;

pub use bomb::{Bomb, Command, Danger, Event, Outcome};
pub use clock::{Adjustment, Clock};
pub use code::{Code, Digit, Feedback, Guess, Mark};
pub use mission::Mission;
pub use profile::Profile;
pub use score::Score;

pub use crate::time::minutes;
