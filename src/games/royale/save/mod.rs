//! What is kept between runs: high scores, the saved match, and the resume points.

mod resume;
mod saved_match;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use resume::{ResumeLink, ResumePoint, ResumePoints, Unranked};
pub use saved_match::SavedMatch;

use super::content::{Class, Difficulty};
use super::rules::{Fighter, Match, MatchOptions, Outcome};
use crate::games::{Board, Context, Ranking};
use crate::store::{Document, Repairs};

/// In the order of [`Difficulty`].
pub const BOARDS: [Board; 2] = [
    Board::new("royale.normal", "Normal").needing_secret_seed(),
    Board::new("royale.hardcore", "Hardcore").needing_secret_seed(),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub best: BTreeMap<Difficulty, u32>,
    /// It may name maps that this version lacks.
    pub maps_won: BTreeSet<u32>,
}

impl Document for Progress {
    const NAME: &'static str = "royale";
    const ALWAYS_WRITTEN: &[&str] = &["best", "maps_won"];
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn best(&self, difficulty: Difficulty) -> u32 {
        self.best.get(&difficulty).copied().unwrap_or(0)
    }
}

/// Enters a finished match, and says whether it set a high score. Schaub Mode and other people's
/// maps count for nothing, and the boards are only for ranked matches without boxes.
pub fn record(rules: &Match, player: &Fighter, is_ranked: bool, ctx: &mut Context) -> bool {
    let Some(map) = rules.arena.number.filter(|_| player.class != Class::Boss) else {
        return false;
    };
    let (snapshot, score) = (rules.snapshot(), rules.snapshot().score(player));
    let MatchOptions { difficulty, building, .. } = snapshot.options;
    let won = snapshot.outcome(player.id) == Some(Outcome::Won);
    let is_best = score > ctx.saves.get::<Progress>().best(difficulty);
    if is_best || won {
        ctx.saves.update(move |progress: &mut Progress| {
            progress.best.insert(difficulty, score.max(progress.best(difficulty)));
            progress.maps_won.extend(won.then_some(map));
        });
    }
    if is_ranked && score > 0 && !building {
        let (slot, detail) =
            (map.to_string(), format!("{}, {}", rules.arena.file.title, player.class));
        let ranking = Ranking { slot, score: score.into(), detail, ..Ranking::default() };
        ctx.rank(BOARDS[difficulty as usize].id, ranking);
    }
    is_best
}

/// Written only when the player asks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedGame(pub Option<SavedMatch>);

impl Document for SavedGame {
    const NAME: &'static str = "royale-match";
    const VERSION: u32 = 1;

    fn repair(&mut self, repairs: &mut Repairs) {
        self.0.take_if(|saved| !saved.repair(repairs));
    }
}
