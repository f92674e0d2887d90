//! The Wall of Fame's lists: this player's own operators, or over SSH the whole server's.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Operator, Save};
use crate::games::defuse::content::Appearance;
use crate::games::defuse::rules::{Bomb, Score};
use crate::games::{Board, BoardId, Context, DrawContext, Ranking, Row};

const ACTIVE: Board = Board::new("defuse.active", "Active operators").needing_secret_seed();
const FALLEN: Board = Board::new("defuse.fallen", "Fallen operators").needing_secret_seed();
const QUICK: Board = Board::new("defuse.quick", "Quick game").needing_secret_seed();
pub const BOARDS: &[Board] = &[ACTIVE, FALLEN, QUICK];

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

/// The living or the fallen, best first.
pub fn entries(alive: bool, save: &Save, ctx: DrawContext) -> Vec<WallEntry> {
    if is_shared(ctx) {
        return ctx.boards().rows(board(alive)).iter().map(WallEntry::from).collect();
    }
    let listed = save.operators.iter().filter(|operator| operator.is_alive() == alive);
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
        let wanted = operator.is_standard().then(|| board(operator.is_alive()));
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

pub fn post_quick_game(bomb: &Bomb, ctx: &mut Context) {
    let score = Score::of(bomb).total().into();
    if score > 0 && bomb.profile.is_preset() && !bomb.assisted && !bomb.known_seed {
        let detail = bomb.profile.name.clone();
        ctx.rank(QUICK.id, Ranking { score, detail, ..Ranking::default() });
    }
}

fn board(alive: bool) -> BoardId {
    if alive { ACTIVE.id } else { FALLEN.id }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/save/boards.rs"]
mod tests;
