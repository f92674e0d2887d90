//! What cabinets are shown of the boards: the top of each, and below that the best row of everyone
//! who is here. A published level's board is left out, and goes only to those who open the level.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use rusqlite::Result;

use crate::games::made::PublishedId;
use crate::games::{Boards, ROWS_SHOWN, Row};
use crate::hosts::ssh::database::Database;
use crate::script::{Player, PlayerId};

#[derive(Default)]
pub struct BoardsView {
    rows: BTreeMap<String, Vec<Row>>,
    present: Vec<Weak<Player>>,
}

impl BoardsView {
    pub fn boards(&self) -> Boards {
        self.rows.clone().into()
    }

    pub fn read_all(&mut self, database: &Database) -> Result<()> {
        let boards = database.boards()?;
        self.rows.retain(|key, _| boards.iter().any(|(board, _)| board == key));
        boards.iter().try_for_each(|(board, _)| self.read(database, board))
    }

    pub fn read(&mut self, database: &Database, board: &str) -> Result<()> {
        if is_for_all(board) {
            let present = self.present.iter().filter_map(Weak::upgrade).map(|it| it.id.clone());
            self.rows.insert(board.to_owned(), board_for(database, board, present)?);
        }
        Ok(())
    }

    pub fn admit(&mut self, database: &Database, player: &Arc<Player>) -> Result<()> {
        self.present.retain(|other| other.strong_count() > 0);
        self.present.push(Arc::downgrade(player));
        for board in database.boards_of(&player.id)?.into_iter().filter(|it| is_for_all(it)) {
            add_own(self.rows.entry(board.clone()).or_default(), database, &board, &player.id)?;
        }
        Ok(())
    }
}

fn is_for_all(board: &str) -> bool {
    PublishedId::of_board(board).is_none()
}

/// Its top, and below that the best row of each of `viewers`.
pub fn board_for(
    database: &Database,
    board: &str,
    viewers: impl IntoIterator<Item = PlayerId>,
) -> Result<Vec<Row>> {
    let top = database.best(board, ROWS_SHOWN as u32)?;
    let mut rows: Vec<_> = top.into_iter().map(|stored| stored.row).collect();
    viewers.into_iter().try_for_each(|viewer| add_own(&mut rows, database, board, &viewer))?;
    Ok(rows)
}

fn add_own(rows: &mut Vec<Row>, database: &Database, board: &str, player: &PlayerId) -> Result<()> {
    if rows.len() >= ROWS_SHOWN && rows.iter().all(|row| row.player != *player) {
        rows.extend(database.best_of(board, player)?);
    }
    Ok(())
}
