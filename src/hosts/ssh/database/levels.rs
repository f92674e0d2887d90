//! Published levels, and their likes.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{OptionalExtension, Result, ToSql, params};

use super::Database;
use crate::data::{Date, plain};
use crate::games::made::{Category, GalleryPage, GalleryQuery};
use crate::games::made::{LevelKey, Listing, MadeLevel, PublishedId, RemixOrigin};
use crate::script::{Player, PlayerId};

/// A level that has passed its check.
pub struct CheckedLevel {
    pub game: &'static str,
    pub title: String,
    pub key: LevelKey,
    pub origin: Option<PublishedId>,
    pub text: String,
}

#[derive(Clone, Copy, Debug)]
pub struct LevelQuota {
    pub in_all: u32,
    pub for_a_player: u32,
}

/// Each reads on from "Not published: ".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotPublished {
    #[error("the host has turned publishing off")]
    TurnedOff,
    #[error("this server no longer knows your key")]
    Stranger,
    #[error("the same level is here already")]
    Duplicate,
    #[error("you may have {0} here at once; withdraw one first")]
    TooMany(u32),
    #[error("this server can hold no more levels")]
    ServerFull,
}

/// A level as its host sees it.
pub struct StoredLevel {
    pub id: PublishedId,
    pub game: String,
    pub title: String,
    pub author: PlayerId,
    pub name: String,
    pub date: String,
    pub likes: u32,
    pub is_shown: bool,
}

impl Database {
    pub fn allows_publishing(&self) -> Result<bool> {
        self.one("SELECT is_on FROM switches WHERE name = 'publishing'", [])
    }

    pub fn allow_publishing(&self, is_on: bool) -> Result<()> {
        self.run("UPDATE switches SET is_on = ? WHERE name = 'publishing'", [is_on]).map(drop)
    }

    pub fn publish(
        &self,
        author: &Player,
        level: &CheckedLevel,
        quota: LevelQuota,
        today: Date,
    ) -> Result<Result<PublishedId, NotPublished>> {
        let CheckedLevel { game, title, key, origin, text } = level;
        let (Player { id, name, .. }, key) = (author, key.0 as i64);
        // They may have been banned or forgotten while it was checked.
        let is_welcome =
            "SELECT ?1 IN (SELECT key FROM players) AND ?1 NOT IN (SELECT key FROM bars)";
        let own: u32 = self.one("SELECT count(*) FROM levels WHERE author = ?", [id])?;
        Ok(if !self.allows_publishing()? {
            Err(NotPublished::TurnedOff)
        } else if !self.one::<bool>(is_welcome, [id])? {
            Err(NotPublished::Stranger)
        } else if self.one("SELECT ? IN (SELECT key FROM levels)", [key])? {
            Err(NotPublished::Duplicate)
        } else if own >= quota.for_a_player {
            Err(NotPublished::TooMany(quota.for_a_player))
        } else if self.one::<u32>("SELECT count(*) FROM levels", [])? >= quota.in_all {
            Err(NotPublished::ServerFull)
        } else {
            let insert = "INSERT INTO levels (game, key, title, author, name, date, origin, text) \
                          VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
            Ok(self.one(
                insert,
                params![game, key, title, id, name, today.to_string(), origin, text],
            )?)
        })
    }

    pub fn gallery_page(&self, query: GalleryQuery, viewer: &PlayerId) -> Result<GalleryPage> {
        let filter = "level.game = ?1 AND (level.author = ?2 OR NOT ?3)";
        let (game, is_own) = (&query.game, query.category == Category::Own);
        let count = format!("SELECT count(*) FROM shown_levels AS level WHERE {filter}");
        let total = self.one(&count, (game, viewer, is_own))?;
        let number = query.page.min(GalleryPage::count_for(total) - 1);
        let first = if query.category == Category::Liked { "level.likes DESC," } else { "" };
        let list = format!(
            "SELECT level.id, level.key, level.title, level.name, level.date, level.likes, \
                level.author = ?2, \
                EXISTS (SELECT 1 FROM likes WHERE likes.level = level.id AND player = ?2), \
                level.origin IS NOT NULL, original.title, original.name \
             FROM shown_levels AS level \
             LEFT JOIN shown_levels AS original ON original.id = level.origin \
             WHERE {filter} ORDER BY {first} level.id DESC LIMIT ?4 OFFSET ?4 * ?5"
        );
        let listings =
            self.all(&list, (game, viewer, is_own, GalleryPage::LENGTH, number), read)?;
        let allows_publishing = self.allows_publishing()?;
        Ok(GalleryPage { query, number, total, listings, allows_publishing })
    }

    pub fn level(&self, id: PublishedId) -> Result<Option<MadeLevel>> {
        let text = self.one("SELECT text FROM shown_levels WHERE id = ?", [id]).optional()?;
        Ok(text.map(|text| MadeLevel { text }))
    }

    pub(super) fn has_level(&self, id: PublishedId) -> Result<bool> {
        self.one("SELECT ? IN (SELECT id FROM levels)", [id])
    }

    /// Nobody can like their own. False if there are as many likes as there may be.
    pub fn like(&self, id: PublishedId, player: &PlayerId) -> Result<bool> {
        let own: u32 = self.one("SELECT count(*) FROM likes WHERE player = ?", [player])?;
        let all: u32 = self.one("SELECT count(*) FROM likes", [])?;
        let has_room = own < self.bounds.likes_a_player && all < self.bounds.likes;
        if has_room {
            let insert = "INSERT OR IGNORE INTO likes \
                          SELECT id, ?2 FROM shown_levels WHERE id = ?1 AND author != ?2";
            self.run(insert, (id, player))?;
        }
        Ok(has_room)
    }

    pub fn unlike(&self, id: PublishedId, player: &PlayerId) -> Result<()> {
        self.run("DELETE FROM likes WHERE level = ? AND player = ?", (id, player)).map(drop)
    }

    /// With its likes and its board; with `author`, only if it is theirs. Gives its title.
    pub fn unpublish(&self, id: PublishedId, author: Option<&PlayerId>) -> Result<Option<String>> {
        let statement =
            "DELETE FROM levels WHERE id = ? AND author = ifnull(?, author) RETURNING title";
        self.one(statement, (id, author)).optional()
    }

    /// Every one, the newest first.
    pub fn levels(&self) -> Result<Vec<StoredLevel>> {
        let query = "SELECT id, game, title, author, name, date, likes, \
                     id IN (SELECT id FROM shown_levels) FROM levels ORDER BY id DESC";
        self.all(query, [], |row| {
            let (id, game, title, author, name, date, likes, is_shown) = row.try_into()?;
            Ok(StoredLevel { id, game, title, author, name, date, likes, is_shown })
        })
    }
}

/// The host may have edited the file, so text is made plain again.
fn read(row: &rusqlite::Row) -> Result<Listing> {
    let text =
        |column: usize| row.get(column).map(|text: Option<String>| text.as_deref().map(plain));
    let origin = match text(9)?.zip(text(10)?) {
        Some((title, author)) => RemixOrigin::Published { title, author },
        None => RemixOrigin::Gone,
    };
    Ok(Listing {
        id: row.get(0)?,
        key: LevelKey(row.get::<_, i64>(1)? as u64),
        title: text(2)?.unwrap_or_default(),
        author: text(3)?.unwrap_or_default(),
        date: text(4)?.and_then(|date| date.parse().ok()).unwrap_or_default(),
        likes: row.get(5)?,
        is_own: row.get(6)?,
        is_liked: row.get(7)?,
        origin: row.get::<_, bool>(8)?.then_some(origin),
    })
}

impl ToSql for PublishedId {
    fn to_sql(&self, assign: Assign) -> Result<()> {
        self.0.to_sql(assign)
    }
}

impl FromSql for PublishedId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        u32::column_result(value).map(Self)
    }
}
