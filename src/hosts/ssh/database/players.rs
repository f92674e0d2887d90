//! Who has played, and who may not.

use std::collections::BTreeMap;

use rusqlite::Result;
use strum::{EnumString, IntoStaticStr};

use super::Database;
use crate::data::Date;
use crate::script::{Player, PlayerId};

/// Why a key is kept out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Bar {
    Banned,
    /// Until the server has ended their game and deleted their saves.
    BeingForgotten,
}

pub type Bars = BTreeMap<PlayerId, Bar>;

pub struct KnownPlayer {
    pub key: PlayerId,
    pub name: String,
    /// Empty for someone who hasn't come since the database was made.
    pub last_seen: String,
    pub rows: u32,
    pub is_banned: bool,
}

impl Database {
    pub fn see(&self, player: &Player, today: Date) -> Result<()> {
        self.run(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?3) \
             ON CONFLICT DO UPDATE SET name = ?2, last_seen = ?3",
            (&player.id, &player.name, today.to_string()),
        )?;
        let rest = "DELETE FROM players WHERE rowid IN (SELECT rowid FROM players \
                    ORDER BY last_seen DESC, rowid DESC LIMIT -1 OFFSET ?)";
        self.run(rest, [self.bounds.players]).map(drop)
    }

    /// Every key that any table has, the latest to come first.
    pub fn players(&self) -> Result<Vec<KnownPlayer>> {
        let query = "SELECT key, \
                coalesce(name, (SELECT name FROM names WHERE player = key), ''), \
                ifnull(last_seen, ''), \
                (SELECT count(*) FROM scores WHERE player = key), \
                key IN (SELECT key FROM bars WHERE reason = ?) \
            FROM (SELECT key FROM players UNION SELECT player FROM names UNION SELECT key FROM bars \
                UNION SELECT author FROM levels UNION SELECT player FROM likes) \
            LEFT JOIN players USING (key) ORDER BY 3 DESC, 2";
        self.all(query, [<&str>::from(Bar::Banned)], |row| {
            let (key, name, last_seen, rows, is_banned) = row.try_into()?;
            Ok(KnownPlayer { key, name, last_seen, rows, is_banned })
        })
    }

    /// False if there are as many bans as there may be.
    pub fn bar(&self, key: &PlayerId, bar: Bar) -> Result<bool> {
        let count: u32 = self.one("SELECT count(*) FROM bars", [])?;
        let has_room = bar != Bar::Banned || count < self.bounds.bans;
        if has_room {
            self.run("INSERT OR IGNORE INTO bars VALUES (?, ?)", (key, <&str>::from(bar)))?;
        }
        Ok(has_room)
    }

    /// False if the key had no such bar.
    pub fn unbar(&self, key: &PlayerId, bar: Bar) -> Result<bool> {
        let statement = "DELETE FROM bars WHERE key = ? AND reason = ?";
        self.run(statement, (key, <&str>::from(bar))).map(|count| count > 0)
    }

    /// A key with both bars shows as being forgotten.
    pub fn bars(&self) -> Result<Bars> {
        let bars = self.all("SELECT key, reason FROM bars ORDER BY reason", [], |row| {
            let (key, reason): (_, String) = row.try_into()?;
            Ok((key, reason.parse().unwrap_or(Bar::Banned)))
        });
        bars.map(BTreeMap::from_iter)
    }

    /// Deletes all that is kept of a key, but for a ban.
    pub fn forget(&self, key: &PlayerId) -> Result<()> {
        self.run("DELETE FROM scores WHERE player = ?", [key])?;
        self.run("DELETE FROM levels WHERE author = ?", [key])?;
        self.run("DELETE FROM likes WHERE player = ?", [key])?;
        self.run("DELETE FROM players WHERE key = ?", [key])?;
        self.unbar(key, Bar::BeingForgotten).map(drop)
    }
}
