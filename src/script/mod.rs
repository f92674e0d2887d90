//! The script language: all that can start a cabinet or happen to it, as lines of text.
//!
//! One format serves tests, level solutions, demos, recordings and bug reports.

mod event;
mod input;
mod message;
mod parse;
mod print;
mod start;
mod step;
mod words;

pub use event::Event;
pub use input::ScriptedInput;
pub use message::Message;
pub use parse::{MAX_LINE_BYTES, parse, parse_line, parse_option, parse_size};
pub use start::{Level, Player, PlayerId, Seat, Setup, Start};
pub use step::{Check, Gesture, Step};
