//! The boards of a server from before the database.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use tracing::{info, warn};

use super::Database;
use crate::games::{Boards, names};
use crate::store::{Document, Format, Store};

/// What `boards.ron` is renamed to.
pub const OLD_BOARDS: &str = "boards.ron.migrated";

impl Database {
    /// Only adds rows, and moves the file aside last, so that it can be cut short and done again.
    pub(super) fn import_boards(&self, dir: &Path) -> anyhow::Result<()> {
        let files = ["boards.ron.bak", "boards.ron"].map(|name| dir.join(name));
        let files: Vec<_> = files.iter().filter(|file| file.exists()).collect();
        let Some(file) = files.last().map(|file| file.display()) else { return Ok(()) };
        let (_, loaded) = Store::open(dir, &[Format::of::<Boards>()]);
        loaded.notices.iter().for_each(|notice| warn!(notice, "leaderboards"));
        ensure!(
            loaded.saves.contents(Boards::NAME).is_some(),
            "can't move {file} into the database: {} Start again once it is mended or gone.",
            loaded.notices.join(" ")
        );
        let rows = self.at_once(|| self.add_all(&loaded.saves.get()));
        let rows = rows.with_context(|| format!("can't move {file} into the database"))?;
        info!(rows, "migrated");
        // Opening the store may have restored the file from its backup.
        let files = ["boards.ron.bak", "boards.ron"].map(|name| dir.join(name));
        let mut files = files.iter().filter(|file| file.exists());
        files
            .try_for_each(|file| fs::rename(file, dir.join(OLD_BOARDS)))
            .with_context(|| format!("can't rename {file}"))
    }

    /// Holds the names to the rules for new ones.
    fn add_all(&self, boards: &Boards) -> rusqlite::Result<usize> {
        let mut added = 0;
        for (board, row) in boards.every_row() {
            let (bare, mut row) = (names::unnumbered(&row.name), row.clone());
            let name = names::clean(bare) + &row.name[bare.len()..];
            let others = self.names_of_others(&row.player)?;
            row.name = names::distinct(&name, others.iter().map(String::as_str));
            added += self.insert(board, &row, None)?;
        }
        Ok(added)
    }
}
