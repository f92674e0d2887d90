//! Leaderboards: one player's in a local arcade, everyone's on a server.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::data::{Date, is_plain, plain, plain_within};
use crate::script::{Player, PlayerId, ReplayId};
use crate::store::{Document, Repairs, Salvage};

/// A local arcade keeps no more.
pub const ROWS_SHOWN: usize = 20;
/// A day's or a week's board is dropped this long after its date.
pub const DAYS_KEPT: i64 = 35;
const NAME_COLUMNS: usize = 20;
const DETAIL_COLUMNS: usize = 28;

/// Names a board. Only a [`Board`] gives one, so a result can't go to a board that nobody declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardId {
    name: &'static str,
    page: BoardPeriod,
    pub(super) needs_secret_seed: bool,
}

/// Which of a family of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoardPeriod {
    Only,
    Level(u32),
    Day(Date),
    /// By its Monday.
    Week(Date),
}

impl BoardId {
    /// With a page for each published level.
    pub(super) const PUBLISHED: Self = Board::new("published", "").id;

    /// For one level, of a board that is [`Board::for_each_level`].
    pub const fn level(self, level: u32) -> Self {
        Self { page: BoardPeriod::Level(level), ..self }
    }

    pub fn day(game: &'static str, date: Date) -> Self {
        Self { name: game, page: BoardPeriod::Day(date), needs_secret_seed: false }
    }

    pub fn week(game: &'static str, date: Date) -> Self {
        Self { page: BoardPeriod::Week(date.monday()), ..Self::day(game, date) }
    }

    /// What its rows are saved under.
    pub fn key(self) -> String {
        match self.page {
            BoardPeriod::Only => self.name.to_owned(),
            BoardPeriod::Level(level) => format!("{}.{level}", self.name),
            BoardPeriod::Day(date) => format!("{}.day.{date}", self.name),
            BoardPeriod::Week(date) => format!("{}.week.{date}", self.name),
        }
    }

    /// The date of a day's or a week's board.
    pub fn date_in(key: &str) -> Option<Date> {
        key.rsplit('.').next()?.parse().ok()
    }
}

/// A board that a game keeps.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub id: BoardId,
    pub title: &'static str,
    /// If it has a page for each level, how many.
    pub levels: Option<u32>,
}

impl Board {
    /// Rows are saved under `key`, which reads `game.board`.
    pub const fn new(key: &'static str, title: &'static str) -> Self {
        Self {
            id: BoardId { name: key, page: BoardPeriod::Only, needs_secret_seed: false },
            title,
            levels: None,
        }
    }

    /// With a page for each level from 1 to `levels`: enter results on [`BoardId::level`].
    pub const fn for_each_level(self, levels: u32) -> Self {
        Self { levels: Some(levels), ..self }
    }

    /// For results that knowing the seed would make easier: under `--seed` they aren't ranked.
    pub const fn needing_secret_seed(mut self) -> Self {
        self.id.needs_secret_seed = true;
        self
    }
}

/// A result to enter.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// A player has one row for each slot, their best. Leave it empty for one row a player.
    pub slot: String,
    /// Shown instead of the player's name, as a character's is.
    pub name: Option<String>,
    /// A win stands above any loss. Leave it false on a board that goes by score alone.
    pub is_win: bool,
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_win: bool,
    pub score: u64,
    pub detail: String,
    pub extra: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayId>,
    /// Set on a row that a server sends from below those that are shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Boards(BTreeMap<String, Vec<Row>>);

impl Document for Boards {
    const NAME: &'static str = "boards";
    const VERSION: u32 = 2;

    /// Version 1 had no replays.
    fn migrate(_version: u32, old: &mut Salvage) -> Option<Self> {
        old.read()
    }

    fn repair(&mut self, repairs: &mut Repairs) {
        for (board, rows) in &mut self.0 {
            for text in rows.iter_mut().flat_map(|row| [&mut row.name, &mut row.detail]) {
                if !text.chars().all(is_plain) {
                    *text = plain(text);
                    repairs.note(format!("a row of {board} lost its control characters"));
                }
            }
            let order = |row: &Row| (row.place, Reverse(row.merit()));
            if !rows.is_sorted_by_key(order) {
                rows.sort_by_key(order);
                repairs.note(format!("{board} was put in order"));
            }
        }
    }
}

impl From<BTreeMap<String, Vec<Row>>> for Boards {
    fn from(rows: BTreeMap<String, Vec<Row>>) -> Self {
        Self(rows)
    }
}

impl Boards {
    /// Best first; the earlier of equals stays ahead.
    pub fn rows(&self, board: BoardId) -> &[Row] {
        let all = self.all_rows(board);
        all.split_at(all.partition_point(|row| row.place.is_none())).0
    }

    /// A player's best row, with its place from 1. On a server that may be far below the rest.
    pub fn place_of(&self, board: BoardId, player: &PlayerId) -> Option<(usize, &Row)> {
        let (index, row) =
            (1..).zip(self.all_rows(board)).find(|(_, row)| row.player == *player)?;
        Some((row.place.map_or(index, |place| place as usize), row))
    }

    fn all_rows(&self, board: BoardId) -> &[Row] {
        self.0.get(&board.key()).map_or(&[], Vec::as_slice)
    }

    /// Each with its board's key.
    pub fn every_row(&self) -> impl Iterator<Item = (&str, &Row)> {
        self.0.iter().flat_map(|(key, rows)| rows.iter().map(|row| (key.as_str(), row)))
    }

    pub fn has_replay(&self, id: ReplayId) -> bool {
        self.every_row().any(|(_, row)| row.replay == Some(id))
    }

    pub(super) fn enter(&mut self, board: BoardId, row: Row) {
        if let BoardPeriod::Day(date) = board.page {
            let oldest = date.plus(-DAYS_KEPT);
            self.0.retain(|key, _| BoardId::date_in(key).is_none_or(|date| date >= oldest));
        }
        let rows = self.0.entry(board.key()).or_default();
        match rows.iter_mut().find(|old| old.is(&row.player, &row.slot)) {
            Some(old) if old.merit() > row.merit() => {}
            Some(old) if old.merit() == row.merit() => *old = row,
            _ => {
                rows.retain(|old| !old.is(&row.player, &row.slot));
                rows.insert(rows.partition_point(|other| other.merit() >= row.merit()), row);
            }
        }
        rows.truncate(ROWS_SHOWN);
    }

    pub(super) fn remove(&mut self, board: BoardId, player: &PlayerId, slot: &str) {
        if let Some(rows) = self.0.get_mut(&board.key()) {
            rows.retain(|row| !row.is(player, slot));
        }
    }
}

impl Row {
    pub fn new(player: &Player, ranking: &Ranking, replay: Option<ReplayId>) -> Self {
        let Ranking { slot, name, is_win, score, detail, extra } = ranking.clone();
        let name = plain_within(name.as_ref().unwrap_or(&player.name), NAME_COLUMNS);
        let (player, detail) = (player.id.clone(), plain_within(&detail, DETAIL_COLUMNS));
        Self { player, slot, name, is_win, score, detail, extra, replay, place: None }
    }

    /// The greater stands higher.
    pub fn merit(&self) -> (bool, u64) {
        (self.is_win, self.score)
    }

    fn is(&self, player: &PlayerId, slot: &str) -> bool {
        self.player == *player && self.slot == slot
    }
}

#[cfg(test)]
#[path = "../../tests/unit/games/boards.rs"]
mod tests;
