//! The Wall of Fame's lists: this player's own operators, or over SSH the whole server's.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{League, Operator, Save};
use crate::games::defuse::content::Appearance;
use crate::games::defuse::rules::{Answer, Bomb, Guess, Outcome, Score};
use crate::games::{Board, BoardId, Context, DailyResult, DrawContext, Ranking, Row};
use crate::script::Replay;
use crate::time::minutes;

const ACTIVE: Board = Board::new("defuse.active", "Active operators").needing_secret_seed();
const FALLEN: Board = Board::new("defuse.fallen", "Fallen operators").needing_secret_seed();
const QUICK: Board = Board::new("defuse.quick", "Quick game").needing_secret_seed();
pub const BOARDS: &[Board] = &[ACTIVE, FALLEN, QUICK];

const POINTS_FOR_A_PLACE: u32 = 5;

/// One place on the wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WallEntry {
    pub name: String,
    pub score: u64,
    pub difficulty: String,
    pub extra: Extra,
}

/// What a board's row carries as its extra text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extra {
    #[serde(rename = "look")]
    pub appearance: Appearance,
    pub defused: u32,
}

impl From<&Operator> for WallEntry {
    fn from(operator: &Operator) -> Self {
        Self {
            name: operator.name.clone(),
            score: operator.score().into(),
            difficulty: operator.profile.name.clone(),
            extra: Extra { appearance: operator.appearance, defused: operator.defused() },
        }
    }
}

impl From<&Row> for WallEntry {
    fn from(row: &Row) -> Self {
        Self {
            name: row.name.clone(),
            score: row.score,
            difficulty: row.detail.clone(),
            extra: ron::from_str(&row.extra).unwrap_or_default(),
        }
    }
}

pub fn is_shared(ctx: DrawContext) -> bool {
    ctx.player().seat.is_remote()
}

/// The living or the fallen, best first. A server has only the standard league.
pub fn entries(alive: bool, league: League, save: &Save, ctx: DrawContext) -> Vec<WallEntry> {
    if is_shared(ctx) {
        return ctx.boards().rows(board(alive)).iter().map(WallEntry::from).collect();
    }
    let listed = save.operators.iter().filter(|operator| operator.is_alive() == alive);
    let listed = listed.filter(|operator| operator.league() == league);
    let mut entries: Vec<_> = listed.map(WallEntry::from).collect();
    entries.sort_by_key(|entry| Reverse(entry.score));
    entries
}

/// Moves each operator whose career has changed since `before`, or who is on the wrong list, to
/// where they now belong. Rows follow the merged save, so no stale window has the last word.
pub fn follow(before: &Save, now: &Save, ctx: &mut Context) {
    for deleted in before.living().filter(|own| now.operator(own.id).is_none()) {
        ctx.unrank(ACTIVE.id, slot(deleted));
    }
    for operator in &now.operators {
        let wanted = (operator.league() == League::Standard).then(|| board(operator.is_alive()));
        let unwanted = || [ACTIVE.id, FALLEN.id].into_iter().filter(|&id| Some(id) != wanted);
        let is_own = |row: &Row| row.player == ctx.player().id && row.slot == slot(operator);
        let is_misplaced = unwanted().any(|id| ctx.for_draw().boards().rows(id).iter().any(is_own));
        if is_misplaced || before.operator(operator.id).is_none_or(|old| old.log != operator.log) {
            unwanted().for_each(|id| ctx.unrank(id, slot(operator)));
            wanted.into_iter().for_each(|id| ctx.rank(id, ranking(operator)));
        }
    }
}

fn ranking(operator: &Operator) -> Ranking {
    let WallEntry { name, score, difficulty, extra } = operator.into();
    let extra = ron::to_string(&extra).unwrap_or_default();
    Ranking {
        slot: slot(operator),
        name: Some(name),
        score,
        is_win: false,
        detail: difficulty,
        extra,
    }
}

fn slot(operator: &Operator) -> String {
    operator.id.0.to_string()
}

pub fn post_quick_game(bomb: &Bomb, replay: Option<Replay>, ctx: &mut Context) {
    let score = Score::of(bomb).total().into();
    if score > 0 && bomb.profile.is_preset() && !bomb.assisted && !bomb.known_seed {
        let detail = bomb.profile.name.clone();
        ctx.rank_run(QUICK.id, Ranking { score, detail, ..Ranking::default() }, replay);
    }
}

/// A lost daily scores for the most digits that a guess had in place, for each code.
pub fn daily_result(bomb: &Bomb) -> DailyResult {
    let guesses = bomb.guesses();
    let nearest = |code| {
        let in_place = guesses.iter().map(|guess| Answer::between(code, &guess.digits).exact);
        in_place.max().unwrap_or(0) as u32
    };
    let consolation = POINTS_FOR_A_PLACE * bomb.codes().map(nearest).sum::<u32>();
    let mark = |guess: &Guess| {
        let exact = bomb.codes().map(|code| Answer::between(code, &guess.digits).exact).max();
        match exact.unwrap_or(0) {
            all if all == bomb.digits() => '★',
            0 => '·',
            some if 2 * some < bomb.digits() => '□',
            _ => '■',
        }
    };
    let (count, time) = (bomb.attempts_used(), minutes(bomb.seconds_taken()));
    let noun = if count == 1 { "guess" } else { "guesses" };
    let detail = match bomb.outcome() {
        Some(Outcome::Defused) => format!("{count} {noun}, {time}"),
        Some(Outcome::OutOfTime) => "out of time".to_owned(),
        _ => "out of attempts".to_owned(),
    };
    let is_won = bomb.is_defused();
    DailyResult {
        is_won,
        score: if is_won { Score::of(bomb).total() } else { consolation }.into(),
        detail,
        marks: guesses.iter().map(mark).chain((!is_won).then_some('✗')).collect(),
    }
}

fn board(alive: bool) -> BoardId {
    if alive { ACTIVE.id } else { FALLEN.id }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/save/boards.rs"]
mod tests;
