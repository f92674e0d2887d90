//! The stored players: one folder of saves for each key, up to a limit.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tracing::{error, warn};

use super::locked;
use crate::games::{self, Boards};
use crate::script::PlayerId;
use crate::store::{BackgroundStore, Document, Format, Loaded, Store, Writer};

const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

/// Its methods wait for the disk.
pub struct Players {
    dir: PathBuf,
    most: u32,
    count: Mutex<u32>,
    formats: Vec<Format>,
    writer: Writer,
}

/// One player's open saves.
pub struct PlayerSaves {
    pub store: BackgroundStore,
    dir: PathBuf,
    players: Arc<Players>,
}

impl Players {
    pub fn open(dir: PathBuf, most: u32) -> io::Result<Self> {
        fs::create_dir_all(&dir)?;
        // Only an empty folder can be removed: a killed server leaves those of new players.
        let kept = fs::read_dir(&dir)?.flatten().filter(|old| fs::remove_dir(old.path()).is_err());
        let count = Mutex::new(kept.count() as u32);
        let mut formats = games::formats();
        formats.retain(|format| format.name != Boards::NAME);
        Ok(Self { dir, most, count, formats, writer: Writer::start()? })
    }

    /// `None` if the key is new and there is no room for it.
    pub fn open_saves(self: &Arc<Self>, id: &PlayerId) -> Option<(PlayerSaves, Loaded)> {
        let dir = self.dir.join(&id.0);
        if !dir.is_dir() {
            let mut count = locked(&self.count);
            if *count >= self.most {
                warn!(limit = "stored_players", "refused");
                return None;
            }
            fs::create_dir(&dir)
                .inspect_err(|error| error!(%error, "can't store a player"))
                .ok()?;
            *count += 1;
        }
        let (store, loaded) = Store::open(&dir, &self.formats);
        Some((PlayerSaves { store: self.writer.attach(store), dir, players: self.clone() }, loaded))
    }

    pub fn peek(&self, id: &PlayerId) -> Loaded {
        Store::peek(&self.dir.join(&id.0), &self.formats)
    }
}

impl PlayerSaves {
    /// Waits until all is saved. A player who saved nothing gives up their place.
    pub fn close(self) {
        if let Err(unsaved) = self.store.flush(FLUSH_PATIENCE) {
            error!(%unsaved, "can't save");
        } else if fs::remove_dir(&self.dir).is_ok() {
            let mut count = locked(&self.players.count);
            *count = count.saturating_sub(1);
        }
    }
}
