//! One bomb and its round, from the fly-in to the results. Nothing here knows about screens.

mod bomb;
mod clock;
mod code;
mod command;
mod event;
mod round;
mod score;

pub use bomb::{Bomb, Danger};
pub use clock::Clock;
pub use code::{Answer, Code, Digit, Guess, Mark};
pub use command::{Action, Command};
pub use event::{Event, Outcome};
pub use round::{Phase, Round};
pub use score::Score;
