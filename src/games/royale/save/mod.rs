//! What is kept between runs: high scores, the saved match, the resume points and the circuit.

mod circuit;
pub mod feats;
mod resume;
mod saved_match;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use circuit::{CircuitRun, SavedCircuit};
pub use resume::{ResumeLink, ResumePoint, ResumePoints, Unranked};
pub use saved_match::SavedMatch;

use super::content::{ARENAS, CIRCUIT, Class, Difficulty};
use super::rules::{Fighter, Match, MatchOptions, Outcome};
use crate::games::{Board, Context, Ranking};
use crate::script::Replay;
use crate::store::{Document, Repairs, Salvage};

const CIRCUIT_BOARD: Board = Board::new("royale.circuit", "Circuit").needing_secret_seed();

/// The first are in the order of [`Difficulty`].
pub const BOARDS: [Board; 3] = [
    Board::new("royale.normal", "Normal").needing_secret_seed(),
    Board::new("royale.hardcore", "Hardcore").needing_secret_seed(),
    CIRCUIT_BOARD,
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
pub fn record(
    rules: &Match,
    player: &Fighter,
    is_ranked: bool,
    replay: Option<Replay>,
    ctx: &mut Context,
) -> bool {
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
    if ctx.saves.get::<Progress>().maps_won.range(1..=ARENAS.len() as u32).count() == ARENAS.len() {
        ctx.achieve(feats::Feat::Traveller);
    }
    if is_ranked && (score > 0 || won) && !building {
        let ending =
            if won { "Won".to_owned() } else { format!("#{}", snapshot.place_of(player.id)) };
        let detail = format!("{ending} {}, {}", rules.arena.file.title, player.class);
        let ranking = Ranking {
            slot: map.to_string(),
            is_win: won,
            score: score.into(),
            detail,
            ..Ranking::default()
        };
        ctx.rank_run(BOARDS[difficulty as usize].id, ranking, replay);
    }
    is_best
}

/// Enters a run as it stands after a round that was won, with that round's replay.
pub fn record_round(run: &CircuitRun, replay: Option<Replay>, ctx: &mut Context) {
    if run.unranked.is_none() {
        let detail = format!("{} of {} won, {}", run.won, CIRCUIT.rounds.len(), run.class);
        let ranking =
            Ranking { is_win: run.is_won(), score: run.score.into(), detail, ..Ranking::default() };
        ctx.rank_run(CIRCUIT_BOARD.id, ranking, replay);
    }
}

/// Written only when the player asks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedGame(pub Option<SavedMatch>);

impl Document for SavedGame {
    const NAME: &'static str = "royale-match";
    const VERSION: u32 = 2;

    fn migrate(_: u32, old: &mut Salvage) -> Option<Self> {
        Some(Self(old.read::<Option<SavedMatch>>()?.map(SavedMatch::with_personas)))
    }

    fn repair(&mut self, repairs: &mut Repairs) {
        self.0.take_if(|saved| !saved.repair(repairs));
    }
}
