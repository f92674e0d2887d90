//! The script language: all that can start a cabinet or happen to it, as lines of text.
//!
//! One format serves tests, level solutions, demos, recordings and bug reports.

mod checks;
mod comparison;
mod event;
mod failure;
mod host;
mod input;
mod job;
mod label;
mod message;
mod operator;
mod parse;
mod playback;
mod print;
mod replay;
mod runner;
mod start;
mod step;
mod words;

use comparison::Comparison;
pub use event::Event;
pub use failure::{Failure, FailureCause};
pub use host::{Host, SetError, Subject};
use input::ScriptedInput;
pub use job::{EditTarget, JobReport, ReportedFault, Solution, WorkshopJob};
pub use message::Message;
use operator::Comparator;
pub use parse::{MAX_LINE_BYTES, parse_line, parse_option, parse_size};
pub use playback::{Playback, Script};
pub use replay::{Replay, ReplayId};
pub use runner::{Runner, StepError};
pub use start::{HeaderStep, LevelChoice, Player, PlayerId, Seat, Start, Today, WhichDaily};
pub use step::{Check, Gesture, Step};
