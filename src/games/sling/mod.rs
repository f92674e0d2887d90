//! What Slime Siege and Sling David share above the physics of [`siege`](crate::sim::siege).
//!
//! A game supplies its [`Rules`], [`Controls`], [`View`], and [`Results`], and says how a win is
//! [`Saved`]; [`Play`] runs them.

mod card;
mod feedback;
pub mod hud;
pub mod level;
mod play;
mod preview;
#[cfg(test)]
#[path = "../../../tests/unit/sling/replay.rs"]
pub mod replay;
pub mod rules;
mod save;
mod search;

pub use card::ScoreCard;
pub use feedback::{Emphasis, SIEGE_BURSTS, SiegeEffects, force_of};
pub use level::Entry;
pub use play::{Controls, Play, Results, View};
pub use preview::{Preview, draw_whole, preview_size};
pub use rules::{Outcome, Rules};
pub use save::{Saved, Scores, Standing};
pub use search::{Attempt, Effort, Verdict, search};
