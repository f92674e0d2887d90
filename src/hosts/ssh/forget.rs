//! Removing all that a server keeps of one player.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};

use super::players;
use crate::games::Boards;
use crate::script::PlayerId;
use crate::store::{Format, SaveRequest, Store};

/// Deletes their folder, and their rows from the boards and the boards' backup.
pub fn forget(server_dir: &Path, key: &str) -> anyhow::Result<()> {
    let is_key = key.len() == 64 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
    ensure!(is_key, "a key is 64 hex digits, as in the log and the name of the player's folder");
    let id = PlayerId(key.to_ascii_lowercase());
    let folder = players::folder(server_dir).join(&id.0);
    let (mut store, loaded) = Store::open(server_dir, &[Format::of::<Boards>()]);
    let has_rows = loaded.saves.load::<Boards>().forget(&id);
    ensure!(has_rows || folder.exists(), "{} keeps nothing of that key", server_dir.display());
    store.save([SaveRequest::new(move |boards: &mut Boards| _ = boards.forget(&id))]);
    store.flush()?;
    if folder.exists() {
        fs::remove_dir_all(&folder)
            .with_context(|| format!("can't delete {}", folder.display()))?;
    }
    Ok(())
}
