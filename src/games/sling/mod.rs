//! What Slime Siege and Sling David share above the physics of [`siege`](crate::sim::siege).
//!
//! A game supplies its [`Rules`], [`Controls`], [`View`], and [`Results`], and says how a win is
//! [`Saved`]; [`Play`] runs them. Rules that are [`Rated`] get stars, feats, hints and a result panel.

mod feedback;
mod ghost;
mod guidance;
pub mod hud;
mod keys;
pub mod level;
mod level_card;
mod look_around;
pub mod model;
mod play;
mod preview;
mod proof;
mod ranked;
#[cfg(test)]
#[path = "../../../tests/unit/sling/replay.rs"]
pub mod replay;
mod rerun;
mod result_menu;
mod result_panel;
pub mod rules;
mod save;
mod search;
mod sketch;
mod venue;

pub use feedback::{Emphasis, SIEGE_BURSTS, SiegeEffects, force_of};
pub use guidance::{Failures, rate};
pub use keys::{KeyOutcome, NextStep, OfferedKeys, PlayKeys};
pub use level::ChosenLevel;
pub use level_card::{LevelCard, stars};
pub use play::{Controls, Play, Results, View};
pub use preview::{Preview, draw_whole, preview_size};
pub use proof::{ProofGoal, claims, prove};
pub use rerun::Watched;
pub use result_panel::ScoreSheet;
pub use rules::{Outcome, Rated, Rules};
pub use save::{FeatsDone, Saved, Scores, Standing};
pub use search::{Effort, SearchNode, SearchVerdict, search};
pub use sketch::sketch;
pub use venue::Venue;
