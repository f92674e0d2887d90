//! Listing, banning and forgetting players.

use std::collections::BTreeSet;
use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};

use super::{Admin, table};
use crate::hosts::ssh::database::{Bar, OLD_BOARDS};
use crate::hosts::ssh::{players, running};
use crate::script::PlayerId;

const KEY_DIGITS: std::ops::RangeInclusive<usize> = 8..=64;
const SERVER_PATIENCE: Duration = Duration::from_secs(30);
const LOOK_AGAIN: Duration = Duration::from_millis(50);

impl Admin {
    /// Those whose name holds `name`, in any case.
    pub fn players(&self, name: &str) -> anyhow::Result<String> {
        let known = self.database.players()?;
        let mut unseen = self.keys_with_saves();
        known.iter().for_each(|player| _ = unseen.remove(&player.key));
        let known = known.into_iter().map(|player| {
            let ban = if player.is_banned { "banned" } else { "" }.to_owned();
            [player.key.0, player.last_seen, player.rows.to_string(), player.name, ban]
        });
        let unseen = unseen.into_iter().map(|key| [&key.0, "", "0", "", ""].map(str::to_owned));
        let rows = known
            .chain(unseen)
            .filter(|[_, _, _, shown, _]| shown.to_lowercase().contains(&name.to_lowercase()));
        Ok(table(["KEY", "LAST SEEN", "ROWS", "NAME", ""], rows))
    }

    pub fn ban(&self, key: &str) -> anyhow::Result<String> {
        let key = self.find(key)?;
        ensure!(self.database.bar(&key, Bar::Banned)?, "the list of bans is full");
        Ok(format!(
            "Banned {}. Their saves and rows stay until you forget them; their levels and likes are hidden.",
            key.0
        ))
    }

    pub fn unban(&self, key: &str) -> anyhow::Result<String> {
        let key = self.find(key)?;
        ensure!(self.database.unbar(&key, Bar::Banned)?, "that key isn't banned");
        Ok(format!("{} may play again.", key.0))
    }

    /// A running server does the deleting, once it has ended their game.
    pub fn forget(&self, key: &str) -> anyhow::Result<String> {
        let (key, started) = (self.find(key)?, Instant::now());
        ensure!(self.keys()?.contains(&key), "{} keeps nothing of that key", self.dir.display());
        self.database.bar(&key, Bar::BeingForgotten)?;
        while self.database.bars()?.get(&key) == Some(&Bar::BeingForgotten) {
            ensure!(
                started.elapsed() < SERVER_PATIENCE,
                "the server hasn't forgotten them yet, and keeps them out until it has; see its log"
            );
            let done = running::unless_marked(&self.dir, || self.delete(&key));
            done.transpose()?.unwrap_or_else(|| sleep(LOOK_AGAIN));
        }
        self.database.scrub()?;
        let old_boards = self.dir.join(OLD_BOARDS);
        let note = match fs::read_to_string(&old_boards).is_ok_and(|text| text.contains(&key.0)) {
            true => format!(
                " {} still names them; the server no longer needs it.",
                old_boards.display()
            ),
            false => String::new(),
        };
        Ok(format!("Forgot {}.{note}", key.0))
    }

    fn delete(&self, key: &PlayerId) -> anyhow::Result<()> {
        players::delete(&players::folder(&self.dir), key).context("can't delete their saves")?;
        Ok(self.database.at_once(|| self.database.forget(key))?)
    }

    /// A whole key, known or not, or the start of one that is known.
    fn find(&self, typed: &str) -> anyhow::Result<PlayerId> {
        ensure!(
            KEY_DIGITS.contains(&typed.len())
                && typed.bytes().all(|digit| digit.is_ascii_hexdigit()),
            "a key is 64 hex digits, as in the log and `admin players`; the first 8 or more will do"
        );
        let start = typed.to_ascii_lowercase();
        let mut keys = self.keys()?.into_iter().filter(|key| key.0.starts_with(&start));
        match (keys.next(), keys.next()) {
            (Some(key), None) => Ok(key),
            (Some(_), Some(_)) => bail!("several keys start with {start}; give more of it"),
            _ if start.len() == *KEY_DIGITS.end() => Ok(PlayerId(start)),
            _ => bail!("no key starts with {start}"),
        }
    }

    fn keys(&self) -> anyhow::Result<BTreeSet<PlayerId>> {
        let known = self.database.players()?.into_iter().map(|player| player.key);
        Ok(known.chain(self.keys_with_saves()).collect())
    }

    fn keys_with_saves(&self) -> BTreeSet<PlayerId> {
        let folders = fs::read_dir(players::folder(&self.dir)).into_iter().flatten().flatten();
        folders.map(|folder| PlayerId(folder.file_name().to_string_lossy().into())).collect()
    }
}
