//! The database as a running server uses it. One thread, the [`keeper`], writes for everyone and
//! publishes what is on disk; a game never waits for it.

mod checker;
mod gallery;
mod keeper;
mod line;
mod view;

use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use anyhow::Context;
use sha2::{Digest, Sha256};
use tokio::sync::watch;
use tracing::error;

use super::database::{Bars, Database, LevelQuota};
use super::limits::Limits;
use super::locked;
use crate::data::Date;
use crate::script::PlayerId;
use crate::store::Contents;
use checker::LevelChecker;
use keeper::{DataChange, Keeper, KeeperJob};
pub use line::DataLine;

const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct SharedData {
    jobs: mpsc::Sender<KeeperJob>,
    /// For logins, which a write that is held up must not hold up in turn.
    reader: Arc<Mutex<Database>>,
    checker: LevelChecker,
    level_quota: LevelQuota,
    secret: [u8; 32],
    boards: watch::Receiver<Contents>,
    pub bars: watch::Receiver<Bars>,
}

impl SharedData {
    pub fn open(server_dir: &Path, limits: &Limits) -> anyhow::Result<Self> {
        let reader = Database::open(server_dir)?;
        let secret = reader.secret("daily").context("can't write to the database")?;
        let keeper = Keeper::new(Database::open(server_dir)?).context("can't read the database")?;
        let (boards, bars) = (keeper.boards.subscribe(), keeper.bars.subscribe());
        let (jobs, inbox) = mpsc::channel();
        std::thread::Builder::new()
            .name("database".to_owned())
            .spawn(move || keeper.run(&inbox))?;
        let (reader, checker) = (Arc::new(Mutex::new(reader)), LevelChecker::start(limits)?);
        let level_quota =
            LevelQuota { in_all: limits.max_levels, for_a_player: limits.max_levels_per_key };
        Ok(Self { jobs, reader, checker, level_quota, secret, boards, bars })
    }

    /// What that day's secrets are mixed with. It tells nothing of any other day's.
    pub fn salt(&self, date: Date) -> u64 {
        let digest = Sha256::new().chain_update(self.secret).chain_update(date.to_string());
        digest.finalize().iter().take(8).fold(0, |salt, &byte| salt << 8 | u64::from(byte))
    }

    /// Every name that a board or a level shows for someone else. It waits for the disk.
    pub fn names_of_others(&self, player: &PlayerId) -> Vec<String> {
        let names = locked(&self.reader).names_of_others(player);
        names.inspect_err(|error| error!(%error, "database")).unwrap_or_default()
    }

    /// Deletes a player's rows, after whatever they have entered so far.
    pub fn forget(&self, key: PlayerId) {
        self.send(KeeperJob::Change(DataChange::Forget(key).into(), None));
    }

    /// Tries failed changes again, and waits for the disk.
    pub fn flush(&self) -> Result<(), String> {
        let (reply, answer) = mpsc::channel();
        self.send(KeeperJob::Flush(reply));
        let failure =
            answer.recv_timeout(FLUSH_PATIENCE).unwrap_or(Some("it takes too long".into()));
        failure.map_or(Ok(()), |cause| Err(format!("couldn't save the database ({cause})")))
    }

    fn send(&self, job: KeeperJob) {
        // The keeper outlives every sender, and a flush finds out if it hasn't.
        let _ = self.jobs.send(job);
    }
}
