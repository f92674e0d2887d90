//! A copy of the server's folder that a server can start from.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, ensure};
use walkdir::WalkDir;

use super::Admin;
use crate::hosts::ssh::{database, host_keys, players};

impl Admin {
    /// Makes `to`, a data folder, whole or not at all.
    pub fn backup(&self, to: &Path) -> anyhow::Result<String> {
        ensure!(!to.exists(), "{} exists; name a new folder", to.display());
        self.copy(to).with_context(|| format!("can't write {}", to.display()))?;
        Ok(format!("Backed up to {}. Keep it private: it has the host keys.", to.display()))
    }

    fn copy(&self, to: &Path) -> anyhow::Result<()> {
        let to = std::path::absolute(to)?;
        let parent = to.parent().unwrap_or(&to);
        let is_inside = fs::canonicalize(parent)?.starts_with(fs::canonicalize(&self.dir)?);
        ensure!(!is_inside, "it is inside the folder to be copied");
        let draft = tempfile::tempdir_in(parent)?;
        host_keys::keep_private(draft.path(), 0o700)?;
        let server = draft.path().join("server");
        fs::create_dir(&server)?;
        self.database.copy_to(&server.join(database::FILE))?;
        File::options().append(true).open(server.join(database::FILE))?.sync_all()?;
        let saves = WalkDir::new(players::folder(&self.dir)).into_iter();
        let saves = saves.map(|entry| entry.map(|it| it.into_path()).map_err(io::Error::from));
        for path in host_keys::paths(&self.dir).map(Ok).chain(saves) {
            // A running server may delete a player's folder at any moment.
            match path.and_then(|path| copy_save(&path, &self.dir, &server)) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        Ok(fs::rename(draft.path(), to)?)
    }
}

/// Files are only ever replaced whole, so each copy is a save that opens.
fn copy_save(path: &Path, from: &Path, to: &Path) -> io::Result<()> {
    let copy = to.join(path.strip_prefix(from).map_err(io::Error::other)?);
    match path.extension() {
        _ if path.is_dir() => fs::create_dir(copy),
        Some(extension) if extension == "tmp" => Ok(()),
        _ => fs::copy(path, copy).map(drop),
    }
}
