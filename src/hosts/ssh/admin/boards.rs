//! Listing the boards, and taking a row off one.

use anyhow::{Context, ensure};

use super::{Admin, short_key, table};
use crate::data::{plain, resembling};

impl Admin {
    pub fn boards(&self) -> anyhow::Result<String> {
        let boards = self.database.boards()?.into_iter();
        Ok(table(["BOARD", "ROWS"], boards.map(|(board, rows)| [board, rows.to_string()])))
    }

    pub fn rows(&self, board: &str) -> anyhow::Result<String> {
        let (rows, boards) = (self.database.best(board, u32::MAX)?, self.database.boards()?);
        let advice = resembling(board, boards.iter().map(|(board, _)| board.as_str()))
            .map_or("`admin boards` lists them".to_owned(), |near| {
                format!("did you mean `{near}`?")
            });
        ensure!(!rows.is_empty(), "no board `{board}` has any rows; {advice}");
        let rows = (1_u32..).zip(rows).map(|(place, stored)| {
            let (id, row) = (stored.id.to_string(), stored.row);
            let key = short_key(&row.player);
            [id, place.to_string(), row.score.to_string(), key, row.name, row.detail]
        });
        Ok(table(["ROW", "PLACE", "SCORE", "KEY", "NAME", "DETAIL"], rows))
    }

    pub fn remove(&self, row: i64) -> anyhow::Result<String> {
        let board = self.database.at_once(|| self.database.remove_row(row))?;
        let board = board.with_context(|| format!("there is no row {row}; see `admin boards`"))?;
        Ok(format!("Removed row {row} from {}.", plain(&board)))
    }
}
