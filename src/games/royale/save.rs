//! What is kept between runs: high scores, the saved match, and the resume point.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::MAPS;
use super::rules::{Difficulty, SavedMatch};
use super::screens::play::{Outcome, Play};
use crate::games::{Board, Context, Ranking};
use crate::store::Document;

/// In the order of [`Difficulty`].
pub const BOARDS: [Board; 2] = [
    Board::new("royale.normal", "Normal").needing_secret_seed(),
    Board::new("royale.hardcore", "Hardcore").needing_secret_seed(),
];

/// The player's documents.
pub struct Kept {
    pub progress: Progress,
    pub saved: SavedGame,
    pub resume: ResumePoint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub best: BTreeMap<Difficulty, u32>,
    pub maps_won: BTreeSet<u32>,
}

impl Document for Progress {
    const NAME: &'static str = "royale";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        match self.maps_won.iter().find(|map| !(1..=MAPS).contains(map)) {
            Some(map) => Err(format!("there is no map {map}")),
            None => Ok(()),
        }
    }
}

impl Progress {
    pub fn best(&self, difficulty: Difficulty) -> u32 {
        self.best.get(&difficulty).copied().unwrap_or(0)
    }

    /// Enters a finished match, and says whether it set a high score. Schaub Mode and other
    /// people's maps count for nothing, and the boards are only for matches without boxes.
    pub fn record(&mut self, solo: &Play, ctx: &mut Context) -> bool {
        let Some(map) = solo.arena().number().filter(|_| !solo.is_cheating()) else { return false };
        let (settings, score) = (solo.snapshot().settings, solo.score());
        let (won, is_best) =
            (solo.outcome() == Some(Outcome::Won), score > self.best(settings.difficulty));
        ctx.saves.change(self, move |progress| {
            let best = progress.best.entry(settings.difficulty).or_default();
            *best = score.max(*best);
            progress.maps_won.extend(won.then_some(map));
        });
        if score > 0 && !settings.building {
            ctx.rank(
                BOARDS[settings.difficulty as usize].id,
                Ranking {
                    slot: map.to_string(),
                    score: score.into(),
                    detail: format!("{}, {}", solo.arena().file.title, solo.player().class),
                    ..Ranking::default()
                },
            );
        }
        is_best
    }
}

/// Written only when the player asks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedGame(pub Option<SavedMatch>);

impl Document for SavedGame {
    const NAME: &'static str = "royale-match";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.0.iter().try_for_each(SavedMatch::validate)
    }
}

/// Written whenever a match is left unfinished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ResumePoint(pub Option<SavedMatch>);

impl Document for ResumePoint {
    const NAME: &'static str = "royale-resume";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.0.iter().try_for_each(SavedMatch::validate)
    }
}
