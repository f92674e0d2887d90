//! The lock by which `glyphcade admin` tells whether a server is using a folder.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

const FILE: &str = "running.lock";

/// For as long as the file is open. It waits while an `admin` command has the folder to itself.
pub fn mark(server_dir: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).read(true).open(server_dir.join(FILE))?;
    // Some network file systems have no locks. Such commands then go as if no server ran.
    let _ = file.lock_shared();
    Ok(file)
}

/// Does `work` unless a server is running, and lets none start meanwhile.
pub fn unless_marked<T>(server_dir: &Path, work: impl FnOnce() -> T) -> Option<T> {
    let file = File::options().append(true).open(server_dir.join(FILE));
    let lock = file.as_ref().map(File::try_lock);
    (!matches!(lock, Ok(Err(TryLockError::WouldBlock)))).then(work)
}
