//! Leaderboards: one player's in a local arcade, everyone's on a server.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::data::plain_within;
use crate::script::{Player, PlayerId};
use crate::store::Document;

const ROWS_KEPT: usize = 20;
const NAME_COLUMNS: usize = 20;
const DETAIL_COLUMNS: usize = 28;

/// Names a board. Only a [`Board`] gives one, so a result can't go to a board that nobody declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardId(&'static str);

/// A board that a game keeps.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub id: BoardId,
    pub title: &'static str,
}

impl Board {
    /// Rows are saved under `key`, which reads `game.board`.
    pub const fn new(key: &'static str, title: &'static str) -> Self {
        Self { id: BoardId(key), title }
    }
}

/// A result to enter.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// A player has one row for each slot, their best. Leave it empty for one row a player.
    pub slot: String,
    /// Shown instead of the player's name, as a character's is.
    pub name: Option<String>,
    pub score: u64,
    /// A few words beside the score.
    pub detail: String,
    /// Whatever more the game needs to show the row, such as a portrait's parts.
    pub extra: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub player: PlayerId,
    pub slot: String,
    pub name: String,
    pub score: u64,
    pub detail: String,
    pub extra: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Boards(BTreeMap<String, Vec<Row>>);

impl Document for Boards {
    const NAME: &'static str = "boards";
    const VERSION: u32 = 1;
}

impl Boards {
    /// Best first; the earlier of equals stays ahead.
    pub fn rows(&self, board: BoardId) -> &[Row] {
        self.0.get(board.0).map_or(&[], Vec::as_slice)
    }

    pub(super) fn enter(&mut self, board: BoardId, player: &Player, ranking: &Ranking) {
        let Ranking { slot, name, score, detail, extra } = ranking.clone();
        if self.rows(board).iter().any(|row| row.is(&player.id, &slot) && row.score > score) {
            return;
        }
        self.remove(board, &player.id, &slot);
        let name = plain_within(name.as_deref().unwrap_or(&player.name), NAME_COLUMNS);
        let row = Row {
            player: player.id.clone(),
            slot,
            name,
            score,
            detail: plain_within(&detail, DETAIL_COLUMNS),
            extra,
        };
        let rows = self.0.entry(board.0.to_owned()).or_default();
        rows.insert(rows.partition_point(|other| other.score >= score), row);
        rows.truncate(ROWS_KEPT);
    }

    pub(super) fn remove(&mut self, board: BoardId, player: &PlayerId, slot: &str) {
        if let Some(rows) = self.0.get_mut(board.0) {
            rows.retain(|row| !row.is(player, slot));
        }
    }
}

impl Row {
    fn is(&self, player: &PlayerId, slot: &str) -> bool {
        self.player == *player && self.slot == slot
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_keeps_their_best_under_a_plain_name() {
        let mut boards = Boards::default();
        for (id, score) in [("a", 5), ("b", 7), ("a", 9), ("a", 2)] {
            let player = Player {
                id: PlayerId(id.into()),
                name: format!("\u{202e}{id}\x1b"),
                ..Player::default()
            };
            boards.enter(BoardId("test"), &player, &Ranking { score, ..Ranking::default() });
        }
        let rows: Vec<_> =
            boards.rows(BoardId("test")).iter().map(|row| (row.name.as_str(), row.score)).collect();
        assert_eq!(rows, [("a", 9), ("b", 7)]);
    }
}
