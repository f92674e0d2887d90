//! One bomb and its round, from the fly-in to the results. Nothing here knows about screens.

mod bomb;
mod census;
mod clock;
mod clue;
mod code;
mod command;
mod entry;
mod event;
mod evidence;
mod round;
mod score;

pub use bomb::{Bomb, Danger, Guess, Response};
pub use census::Census;
pub use clock::Clock;
pub use clue::{Answer, Clue, Mismatch};
pub use code::{Code, Digit, DigitCounts, Mark};
pub use command::{Command, LaptopAction};
use entry::CodeEntry;
pub use event::{Event, Outcome};
pub use evidence::{Evidence, Objection};
pub use round::{Phase, Round};
pub use score::Score;
