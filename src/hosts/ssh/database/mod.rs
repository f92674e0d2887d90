//! The server's shared data, in SQLite. The server and `glyphcade admin` each open it, at once if
//! need be, and every method waits for the disk.
//!
//! To store something new, add a numbered `.sql` file to [`migrations`], a file of methods beside
//! this one, and a field to [`TableBounds`].

mod import;
mod levels;
mod players;
mod replays;
mod scores;
#[cfg(test)]
#[path = "../../../../tests/unit/hosts/ssh/database.rs"]
mod tests;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, Params, Result, ToSql, Transaction, TransactionBehavior};

use crate::script::PlayerId;
pub use import::OLD_BOARDS;
pub use levels::{CheckedLevel, LevelQuota};
pub use players::{Bar, Bars};

pub const FILE: &str = "arcade.db";
/// How long a write waits for another process's.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// A commit outlives a power cut, and what is deleted is overwritten.
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                       PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 4194304;";

/// How much each table may hold.
#[derive(Clone, Copy, Debug)]
pub struct TableBounds {
    pub players: u32,
    pub bans: u32,
    pub rows_a_board: u32,
    /// On a published level's board.
    pub rows_a_level: u32,
    /// On one board.
    pub rows_a_player: u32,
    pub replay_bytes: i64,
    pub likes: u32,
    pub likes_a_player: u32,
}

impl Default for TableBounds {
    fn default() -> Self {
        Self {
            players: 100_000,
            bans: 100_000,
            rows_a_board: 10_000,
            rows_a_level: 200,
            rows_a_player: 3,
            replay_bytes: 512 << 20,
            likes: 200_000,
            likes_a_player: 500,
        }
    }
}

pub struct Database {
    sql: Connection,
    bounds: TableBounds,
}

/// Each takes the tables from the version of its index to the next. None is edited once released.
fn migrations() -> [&'static str; 1] {
    [include_str!("1.sql")]
}

impl Database {
    /// Makes the file or brings it up to date, and moves an older server's boards into it.
    pub fn open(server_dir: &Path) -> anyhow::Result<Self> {
        let path = server_dir.join(FILE);
        let open = || {
            let database = Self { sql: Connection::open(&path)?, bounds: TableBounds::default() };
            database.sql.busy_timeout(LOCK_PATIENCE)?;
            database.sql.execute_batch(PRAGMAS)?;
            database.migrate()?;
            anyhow::Ok(database)
        };
        let database = open().with_context(|| format!("can't open {}", path.display()))?;
        database.import_boards(server_dir)?;
        Ok(database)
    }

    fn migrate(&self) -> anyhow::Result<()> {
        let version = || self.one::<u32>("PRAGMA user_version", []);
        let latest = migrations().len() as u32;
        ensure!(version()? <= latest, "it is from a newer version of Glyphcade");
        if version()? < latest {
            self.at_once(|| {
                let mut steps = migrations().into_iter().skip(version()? as usize);
                steps.try_for_each(|step| self.sql.execute_batch(step))?;
                self.sql.pragma_update(None, "user_version", latest)
            })?;
        }
        Ok(())
    }

    /// Makes all the changes of `work`, or none. They are on disk when it returns.
    pub fn at_once<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate)?;
        let result = work()?;
        transaction.commit().map(|()| result)
    }

    /// Changes whenever another connection has written.
    pub fn outside_version(&self) -> Result<i64> {
        self.one("PRAGMA data_version", [])
    }

    /// Made when it is first asked for.
    pub fn secret(&self, name: &str) -> Result<[u8; 32]> {
        self.run(
            "INSERT OR IGNORE INTO secrets VALUES (?, ?)",
            (name, rand::random::<[u8; 32]>()),
        )?;
        self.one("SELECT value FROM secrets WHERE name = ?", [name])
    }

    /// Writes the database as it is at one moment to a new file.
    pub fn copy_to(&self, file: &Path) -> anyhow::Result<()> {
        self.run("VACUUM INTO ?", [file.to_str().context("the path isn't UTF-8")?])?;
        Ok(())
    }

    /// Empties the write-ahead log, in which deleted rows would linger.
    pub fn scrub(&self) -> Result<()> {
        self.one::<i64>("PRAGMA wal_checkpoint(TRUNCATE)", []).map(drop)
    }

    /// Gives how many rows it changed.
    fn run(&self, statement: &str, values: impl Params) -> Result<usize> {
        self.sql.prepare_cached(statement)?.execute(values)
    }

    fn one<T: FromSql>(&self, query: &str, values: impl Params) -> Result<T> {
        self.sql.prepare_cached(query)?.query_row(values, |row| row.get(0))
    }

    fn column<T: FromSql>(&self, query: &str, values: impl Params) -> Result<Vec<T>> {
        self.all(query, values, |row| row.get(0))
    }

    fn all<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.sql.prepare_cached(query)?.query_map(values, read)?.collect()
    }
}

impl ToSql for PlayerId {
    fn to_sql(&self, assign: Assign) -> Result<()> {
        self.0.to_sql(assign)
    }
}

impl FromSql for PlayerId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}
