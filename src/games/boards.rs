//! Leaderboards: one player's in a local arcade, everyone's on a server.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names;
use crate::data::{Date, is_plain, plain, plain_within};
use crate::script::{Player, PlayerId, ReplayId};
use crate::store::{Document, Repairs, Salvage};

const ROWS_KEPT: usize = 20;
/// On one of a server's boards.
const ROWS_FOR_ONE_PLAYER: usize = 3;
/// A day's or a week's board is dropped this long after its date.
const DAYS_KEPT: i64 = 35;
const NAME_COLUMNS: usize = 20;
const DETAIL_COLUMNS: usize = 28;

/// Names a board. Only a [`Board`] gives one, so a result can't go to a board that nobody declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardId {
    name: &'static str,
    page: Page,
    pub(super) needs_secret_seed: bool,
}

/// Which of a family of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Only,
    Level(u32),
    Day(Date),
    /// By its Monday.
    Week(Date),
}

impl BoardId {
    /// For one level, of a board that is [`Board::for_each_level`].
    pub const fn level(self, level: u32) -> Self {
        Self { page: Page::Level(level), ..self }
    }

    pub fn day(game: &'static str, date: Date) -> Self {
        Self { name: game, page: Page::Day(date), needs_secret_seed: false }
    }

    pub fn week(game: &'static str, date: Date) -> Self {
        Self { page: Page::Week(date.monday()), ..Self::day(game, date) }
    }

    /// What its rows are saved under.
    pub fn key(self) -> String {
        match self.page {
            Page::Only => self.name.to_owned(),
            Page::Level(level) => format!("{}.{level}", self.name),
            Page::Day(date) => format!("{}.day.{date}", self.name),
            Page::Week(date) => format!("{}.week.{date}", self.name),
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
            id: BoardId { name: key, page: Page::Only, needs_secret_seed: false },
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayId>,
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
            if !rows.is_sorted_by_key(|row| Reverse(row.score)) {
                rows.sort_by_key(|row| Reverse(row.score));
                repairs.note(format!("{board} was put in order"));
            }
        }
    }
}

impl Boards {
    /// Best first; the earlier of equals stays ahead.
    pub fn rows(&self, board: BoardId) -> &[Row] {
        self.0.get(&board.key()).map_or(&[], Vec::as_slice)
    }

    /// A player's best row, with its place from 1.
    pub fn place_of(&self, board: BoardId, player: &PlayerId) -> Option<(usize, &Row)> {
        (1..).zip(self.rows(board)).find(|(_, row)| row.player == *player)
    }

    pub fn has_replay(&self, id: ReplayId) -> bool {
        self.0.values().flatten().any(|row| row.replay == Some(id))
    }

    /// Every name that someone other than `player` is shown under.
    pub fn names_of_others(&self, player: &PlayerId) -> impl Iterator<Item = &str> + Clone {
        self.0.values().flatten().filter(|row| row.player != *player).map(|row| row.name.as_str())
    }

    pub(super) fn enter(
        &mut self,
        board: BoardId,
        player: &Player,
        ranking: &Ranking,
        replay: Option<ReplayId>,
    ) {
        let Ranking { slot, name, score, detail, extra } = ranking.clone();
        let name = if player.seat.is_remote() {
            let name = name.map_or(player.name.clone(), |name| names::clean(&name));
            names::distinct(&name, self.names_of_others(&player.id))
        } else {
            plain_within(&name.unwrap_or_default(), NAME_COLUMNS)
        };
        let detail = plain_within(&detail, DETAIL_COLUMNS);
        let row = Row { player: player.id.clone(), slot, name, score, detail, extra, replay };
        if let Page::Day(date) = board.page {
            let oldest = date.plus(-DAYS_KEPT);
            self.0.retain(|key, _| BoardId::date_in(key).is_none_or(|date| date >= oldest));
        }
        let rows = self.0.entry(board.key()).or_default();
        match rows.iter_mut().find(|old| old.is(&row.player, &row.slot)) {
            Some(old) if old.score > score => {}
            Some(old) if old.score == score => *old = row,
            _ => {
                rows.retain(|old| !old.is(&row.player, &row.slot));
                rows.insert(rows.partition_point(|other| other.score >= score), row);
            }
        }
        if player.seat.is_remote() {
            limit_each_player(rows);
        }
        rows.truncate(ROWS_KEPT);
    }

    pub(super) fn remove(&mut self, board: BoardId, player: &PlayerId, slot: &str) {
        if let Some(rows) = self.0.get_mut(&board.key()) {
            rows.retain(|row| !row.is(player, slot));
        }
    }

    /// Takes a player off every board, and says whether they were on any.
    pub fn forget(&mut self, player: &PlayerId) -> bool {
        let theirs =
            self.0.values_mut().flat_map(|rows| rows.extract_if(.., |row| row.player == *player));
        theirs.count() > 0
    }

    /// Holds a server's stored names to the rules for new ones.
    pub fn set_names_apart(&mut self) {
        let mut earlier = Vec::<Row>::new();
        for row in self.0.values_mut().flatten() {
            let bare = names::unnumbered(&row.name);
            let name = names::clean(bare) + &row.name[bare.len()..];
            let others = earlier.iter().filter(|other| other.player != row.player);
            row.name = names::distinct(&name, others.map(|other| other.name.as_str()));
            earlier.push(row.clone());
        }
    }
}

fn limit_each_player(rows: &mut Vec<Row>) {
    let mut counts = BTreeMap::<PlayerId, usize>::new();
    rows.retain(|row| {
        let count = counts.entry(row.player.clone()).or_default();
        *count += 1;
        *count <= ROWS_FOR_ONE_PLAYER
    });
}

impl Row {
    fn is(&self, player: &PlayerId, slot: &str) -> bool {
        self.player == *player && self.slot == slot
    }
}

#[cfg(test)]
#[path = "../../tests/unit/games/boards.rs"]
mod tests;
