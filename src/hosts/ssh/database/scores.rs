//! The rows of every board, and the names on them.

use rusqlite::{OptionalExtension, Result, params};

use super::Database;
use crate::data::{Date, plain};
use crate::games::made::PublishedId;
use crate::games::{BoardId, DAYS_KEPT, Ranking, Row, names};
use crate::script::{Player, PlayerId, Replay, ReplayId};

/// Best first; the earlier of equals stays ahead.
pub(super) const IN_ORDER: &str = "ORDER BY is_win DESC, score DESC, id";

/// A row, and the id by which a host can remove it.
pub struct StoredRow {
    pub id: i64,
    pub row: Row,
}

impl Database {
    /// Keeps the better of this result and the one in its slot.
    pub fn enter(
        &self,
        board: &str,
        player: &Player,
        ranking: &Ranking,
        replay: Option<&Replay>,
    ) -> Result<()> {
        let most = match PublishedId::of_board(board) {
            Some(level) if !self.has_level(level)? => return Ok(()),
            Some(_) => self.bounds.rows_a_level,
            None => self.bounds.rows_a_board,
        };
        let mut row = Row::new(player, ranking, replay.map(Replay::id));
        let query = "SELECT * FROM scores WHERE player = ? AND board = ? AND slot = ?";
        let old = self.all(query, (&player.id, board, &row.slot), read)?.pop();
        if old.as_ref().is_some_and(|old| old.row.merit() > row.merit()) {
            return Ok(());
        }
        let name = ranking.name.as_deref().map_or(player.name.clone(), names::clean);
        let others = self.names_of_others(&player.id)?;
        row.name = names::distinct(&name, others.iter().map(String::as_str));
        self.remove(board, &player.id, &row.slot)?;
        let same_place = old.filter(|old| old.row.merit() == row.merit()).map(|old| old.id);
        replay.map(|replay| self.add_replay(replay)).transpose()?;
        self.insert(board, &row, same_place)?;
        self.trim("board = ?1 AND player = ?2", board, &player.id, self.bounds.rows_a_player)?;
        self.trim("board = ?1", board, &player.id, most)?;
        replay.map_or(Ok(()), |_| self.trim_replays())
    }

    /// Does nothing if the row's slot is taken.
    pub(super) fn insert(&self, board: &str, row: &Row, id: Option<i64>) -> Result<usize> {
        let Row { player, slot, name, is_win, score, detail, extra, replay, .. } = row;
        let day = BoardId::date_in(board).map(String::from);
        let (score, replay) =
            (i64::try_from(*score).unwrap_or(i64::MAX), replay.map(|id| id.0 as i64));
        self.run(
            "INSERT OR IGNORE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![id, board, day, player, slot, name, is_win, score, detail, extra, replay],
        )
    }

    /// Deletes all but the best `most` of the rows that meet `condition`.
    fn trim(&self, condition: &str, board: &str, player: &PlayerId, most: u32) -> Result<usize> {
        let rest = format!("SELECT id FROM scores WHERE {condition} {IN_ORDER} LIMIT -1 OFFSET ?3");
        self.run(&format!("DELETE FROM scores WHERE id IN ({rest})"), (board, player, most))
    }

    pub fn remove(&self, board: &str, player: &PlayerId, slot: &str) -> Result<()> {
        let statement = "DELETE FROM scores WHERE player = ? AND board = ? AND slot = ?";
        self.run(statement, (player, board, slot)).map(drop)
    }

    /// Gives the board that it was on.
    pub fn remove_row(&self, id: i64) -> Result<Option<String>> {
        self.one("DELETE FROM scores WHERE id = ? RETURNING board", [id]).optional()
    }

    /// Deletes the boards of days and weeks long past.
    pub fn drop_old_boards(&self, today: Date) -> Result<()> {
        self.run("DELETE FROM scores WHERE day < ?", [today.plus(-DAYS_KEPT).to_string()]).map(drop)
    }

    /// Each with its number of rows.
    pub fn boards(&self) -> Result<Vec<(String, u32)>> {
        self.all("SELECT board, count(*) FROM scores GROUP BY board", [], |row| row.try_into())
    }

    pub fn boards_of(&self, player: &PlayerId) -> Result<Vec<String>> {
        self.column("SELECT DISTINCT board FROM scores WHERE player = ?", [player])
    }

    pub fn best(&self, board: &str, most: u32) -> Result<Vec<StoredRow>> {
        let query = format!("SELECT * FROM scores WHERE board = ? {IN_ORDER} LIMIT ?");
        self.all(&query, (board, most), read)
    }

    /// A player's best row, with its place.
    pub fn best_of(&self, board: &str, player: &PlayerId) -> Result<Option<Row>> {
        let query =
            format!("SELECT * FROM scores WHERE player = ? AND board = ? {IN_ORDER} LIMIT 1");
        let Some(StoredRow { id, row }) = self.all(&query, (player, board), read)?.pop() else {
            return Ok(None);
        };
        let ahead =
            "SELECT count(*) FROM scores WHERE board = ? AND (is_win, score, -id) > (?, ?, ?)";
        let ahead: u32 = self.one(ahead, (board, row.is_win, row.score as i64, -id))?;
        Ok(Some(Row { place: Some(ahead + 1), ..row }))
    }

    /// Every name that someone other than `player` is shown under.
    pub fn names_of_others(&self, player: &PlayerId) -> Result<Vec<String>> {
        let query = "SELECT name FROM names WHERE player != ?1 \
                     UNION ALL SELECT DISTINCT name FROM levels WHERE author != ?1";
        self.column(query, [player])
    }
}

/// The host may have edited the file, so text is made plain again.
fn read(found: &rusqlite::Row) -> Result<StoredRow> {
    let text = |column: &str| found.get(column).map(|text: String| plain(&text));
    let row = Row {
        player: found.get("player")?,
        slot: found.get("slot")?,
        name: text("name")?,
        is_win: found.get("is_win")?,
        score: u64::try_from(found.get::<_, i64>("score")?).unwrap_or(0),
        detail: text("detail")?,
        extra: found.get("extra")?,
        replay: found.get::<_, Option<i64>>("replay")?.map(|id| ReplayId(id as u64)),
        place: None,
    };
    Ok(StoredRow { id: found.get("id")?, row })
}
