//! The screens around a match.

mod class_select;
mod cutscene;
mod menu;
mod results;
pub mod stage;

pub use class_select::ClassSelect;
pub use cutscene::Cutscene;
pub use menu::{MainMenu, MenuChoice};
pub use results::{Results, ResultsChoice};
