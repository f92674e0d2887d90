//! Writing in a data folder: one copy of the program at a time, and each file whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{process, thread};

/// A copy that was suspended while saving must not hold up this one for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// The sole right to write in a folder. The system takes it back when its holder dies.
pub struct Lock {
    dir: PathBuf,
    /// `None` on a file system that refuses locks, where saving unlocked beats never saving.
    file: Option<File>,
}

impl Lock {
    pub fn take(dir: &Path) -> io::Result<Self> {
        Self::take_by(dir, File::try_lock)
    }

    fn take_by(dir: &Path, try_lock: fn(&File) -> Result<(), TryLockError>) -> io::Result<Self> {
        fs::create_dir_all(dir)?;
        let path = dir.join(".lock");
        let file = File::options().create(true).write(true).truncate(false).open(&path);
        // One that a run under `sudo` left can still be locked.
        let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
        let start = Instant::now();
        let file = loop {
            match try_lock(&file) {
                Ok(()) => break Some(file),
                Err(TryLockError::Error(_)) => break None,
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_PATIENCE => {
                    return Err(io::Error::new(ErrorKind::TimedOut, "another copy is saving"));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
            }
        };
        Ok(Self { dir: dir.to_owned(), file })
    }

    /// Writes `bytes` beside the document `name`, and then moves them to `path`.
    pub fn replace(&self, name: &str, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let draft = self.dir.join(match self.file {
            // One name serves under the lock, and so killed writers leave no growing litter.
            Some(_) => format!("{name}.ron.tmp"),
            None => format!("{name}.ron.{}.tmp", process::id()),
        });
        File::create(&draft)
            .and_then(|mut file| file.write_all(bytes).and_then(|()| sync(&file)))
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Makes the renames last, where the file system can.
    pub fn sync_folder(&self) {
        let _ = File::open(&self.dir).and_then(|dir| dir.sync_all());
    }
}

fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

#[cfg(all(test, target_os = "linux"))]
#[path = "../../tests/unit/store/lock.rs"]
mod tests;
