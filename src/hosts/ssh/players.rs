//! The stored players: one folder of saves for each key, within the server's limits.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tracing::{error, info, warn};

use super::address::Address;
use super::limits::Limits;
use super::locked;
use crate::games::made::{Drafts, OwnLevels};
use crate::games::{self, Boards, CARTRIDGES, DailyHistory, Trophies};
use crate::script::PlayerId;
use crate::settings::Settings;
use crate::store::{BackgroundStore, Document, Format, Loaded, Store, Unsaved, Writer};

const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

/// Why a new key gets no folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotStored {
    #[error("This server can store no more players.")]
    ServerFull,
    #[error("Your address has brought too many new keys lately.")]
    TooManyFromAddress,
    #[error("This server can't save just now.")]
    Disk,
}

/// Its methods wait for the disk.
pub struct Players {
    dir: PathBuf,
    limits: Limits,
    folders: Mutex<Folders>,
    formats: Vec<Format>,
    writer: Writer,
}

#[derive(Default)]
struct Folders {
    count: u32,
    /// Those not in use and not yet known to hold progress, the longest unused first.
    unused: VecDeque<PlayerId>,
    /// From where and when each was made, for as long as that counts.
    recent: HashMap<PlayerId, (Address, Instant)>,
    /// Changes that failed as their player left, kept for the next login or the server's exit.
    unsaved: HashMap<PlayerId, BackgroundStore>,
}

/// One player's open saves.
pub struct PlayerSaves {
    pub store: BackgroundStore,
    id: PlayerId,
    players: Arc<Players>,
}

pub fn folder(server_dir: &Path) -> PathBuf {
    server_dir.join("players")
}

/// Does nothing if they have no folder.
pub fn delete(players_dir: &Path, id: &PlayerId) -> io::Result<()> {
    match fs::remove_dir_all(players_dir.join(&id.0)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        deleted => deleted,
    }
}

impl Players {
    pub fn open(server_dir: &Path, limits: Limits) -> io::Result<Self> {
        let dir = folder(server_dir);
        fs::create_dir_all(&dir)?;
        // Only an empty folder can be removed: a killed server leaves those of new players.
        let kept = fs::read_dir(&dir)?.flatten().filter(|old| fs::remove_dir(old.path()).is_err());
        let mut kept: Vec<_> = kept.filter(|entry| entry.path().is_dir()).collect();
        kept.sort_by_cached_key(|entry| entry.metadata().and_then(|it| it.modified()).ok());
        let unused = kept.iter().map(|entry| PlayerId(entry.file_name().to_string_lossy().into()));
        let folders =
            Folders { count: kept.len() as u32, unused: unused.collect(), ..Folders::default() };
        let mut formats = games::formats();
        formats.retain(|format| format.name != Boards::NAME);
        Ok(Self { dir, limits, folders: Mutex::new(folders), formats, writer: Writer::start()? })
    }

    pub fn open_saves(
        self: &Arc<Self>,
        id: &PlayerId,
        address: Address,
    ) -> Result<(PlayerSaves, Loaded), NotStored> {
        let mut folders = locked(&self.folders);
        folders.unused.retain(|unused| unused != id);
        if !self.dir.join(&id.0).is_dir() {
            self.make_folder(&mut folders, id, address)?;
        }
        let earlier = folders.unsaved.remove(id);
        drop(folders);
        let still_failing = earlier.filter(|store| store.flush(FLUSH_PATIENCE).is_err());
        let (store, loaded) = Store::open(self.dir.join(&id.0), &self.formats);
        let store = still_failing.unwrap_or_else(|| self.writer.attach(store));
        Ok((PlayerSaves { store, id: id.clone(), players: self.clone() }, loaded))
    }

    pub fn peek(&self, id: &PlayerId) -> Loaded {
        Store::peek(&self.dir.join(&id.0), &self.formats)
    }

    /// Their saves must not be open.
    pub fn forget(&self, id: &PlayerId) -> io::Result<()> {
        let mut folders = locked(&self.folders);
        // Its last try to save must come before the deleting.
        let _ = folders.unsaved.remove(id).map(|store| store.flush(FLUSH_PATIENCE));
        let was_stored = self.dir.join(&id.0).is_dir();
        delete(&self.dir, id)?;
        folders.count = folders.count.saturating_sub(was_stored.into());
        folders.unused.retain(|unused| unused != id);
        Ok(())
    }

    /// Tries once more what failed as players left, and gives what fails still.
    pub fn flush(&self) -> Vec<Unsaved> {
        let stores = std::mem::take(&mut locked(&self.folders).unsaved);
        stores.values().filter_map(|store| store.flush(FLUSH_PATIENCE).err()).collect()
    }

    fn make_folder(
        &self,
        folders: &mut Folders,
        id: &PlayerId,
        address: Address,
    ) -> Result<(), NotStored> {
        folders.recent.retain(|_, (_, made)| made.elapsed() < self.limits.new_key_time);
        let from_there = folders.recent.values().filter(|(from, _)| *from == address).count();
        if from_there >= self.limits.max_new_keys_per_address as usize {
            warn!(limit = "new_keys_per_address", "refused");
            return Err(NotStored::TooManyFromAddress);
        }
        if folders.count >= self.limits.max_stored_players && !self.reclaim_one(folders) {
            warn!(limit = "stored_players", "refused");
            return Err(NotStored::ServerFull);
        }
        if let Err(error) = fs::create_dir(self.dir.join(&id.0)) {
            error!(%error, "can't store a player");
            return Err(NotStored::Disk);
        }
        folders.count += 1;
        folders.recent.insert(id.clone(), (address, Instant::now()));
        Ok(())
    }

    fn reclaim_one(&self, folders: &mut Folders) -> bool {
        while let Some(id) = folders.unused.pop_front() {
            if self.holds_next_to_nothing(&id) && fs::remove_dir_all(self.dir.join(&id.0)).is_ok() {
                info!(folder = id.0, "reclaimed");
                folders.count -= 1;
                return true;
            }
        }
        false
    }

    /// False in any doubt, as when a file is damaged, set aside or from a newer version.
    fn holds_next_to_nothing(&self, id: &PlayerId) -> bool {
        let is_ordinary = |file: io::Result<fs::DirEntry>| {
            let name = file.map(|file| file.file_name().to_string_lossy().into_owned());
            let name = name.unwrap_or_default();
            let document = name.trim_end_matches(".bak").strip_suffix(".ron");
            name == ".lock" || self.formats.iter().any(|format| Some(format.name) == document)
        };
        let Loaded { saves, notices } = self.peek(id);
        fs::read_dir(self.dir.join(&id.0)).is_ok_and(|mut files| files.all(is_ordinary))
            && notices.is_empty()
            && saves.get::<Settings>().bindings == Default::default()
            && saves.get::<DailyHistory>().results().next().is_none()
            && saves.get::<Trophies>().count_all().0 == 0
            && saves.get::<OwnLevels>().0.is_empty()
            && saves.get::<Drafts>().0.is_empty()
            && CARTRIDGES.iter().all(|game| !(game.summary)(&saves).has_progress)
    }
}

impl PlayerSaves {
    /// Waits until all is saved. A player who saved nothing gives up their folder.
    pub fn close(self) -> Result<(), Unsaved> {
        let Self { store, id, players } = self;
        let saved = store.flush(FLUSH_PATIENCE);
        let mut folders = locked(&players.folders);
        if let Err(unsaved) = &saved {
            error!(%unsaved, "can't save");
            folders.unsaved.insert(id, store);
        } else if fs::remove_dir(players.dir.join(&id.0)).is_ok() {
            folders.count = folders.count.saturating_sub(1);
            folders.recent.remove(&id);
        } else {
            folders.unused.push_back(id);
        }
        saved
    }
}
