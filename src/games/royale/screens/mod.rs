//! The screens around a match.

pub mod backdrop;
pub mod choices;
mod class_select;
mod cutscene;
pub mod play;
mod results;
mod title;

pub use class_select::ClassSelect;
pub use cutscene::Cutscene;
pub use results::{Results, ResultsChoice};
pub use title::{MenuChoice, Title};
