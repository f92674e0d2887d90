//! The replays of the boards' rows.

use rusqlite::{OptionalExtension, Result};

use super::Database;
use super::scores::IN_ORDER;
use crate::games::ROWS_SHOWN;
use crate::script::{Replay, ReplayId};

impl Database {
    pub fn replay(&self, id: ReplayId) -> Result<Option<Replay>> {
        let json = self.one::<String>("SELECT json FROM replays WHERE id = ?", [id.0 as i64]);
        Ok(json.optional()?.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub(super) fn add_replay(&self, replay: &Replay) -> Result<usize> {
        let (id, json) = (replay.id().0 as i64, replay.to_string());
        self.run("INSERT OR IGNORE INTO replays VALUES (?, ?, ?)", (id, json.len() as i64, json))
    }

    /// The oldest go first, but those that a board shows go last. Their rows stay.
    pub(super) fn trim_replays(&self) -> Result<()> {
        let mut bytes: i64 = self.one("SELECT ifnull(sum(bytes), 0) FROM replays", [])?;
        let most = self.bounds.replay_bytes;
        if bytes <= most {
            return Ok(());
        }
        let query = format!(
            "SELECT replay FROM (SELECT id, replay, row_number() OVER (PARTITION BY board {IN_ORDER}) \
             AS place FROM scores) WHERE replay IS NOT NULL ORDER BY place <= ?, id"
        );
        for id in self.column::<i64>(&query, [ROWS_SHOWN as u32])? {
            // That query is dear, so it makes room for more than the next.
            if bytes <= most - most / 10 {
                break;
            }
            let freed = self.one("DELETE FROM replays WHERE id = ? RETURNING bytes", [id]);
            bytes -= freed.optional()?.unwrap_or(0_i64);
        }
        Ok(())
    }
}
