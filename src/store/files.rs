//! One document's file and backup: reading them, replacing them, and recovering from damage.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::{Format, FormatError};

/// Far more than any game writes. A larger file counts as damaged.
const MAX_BYTES: u64 = 16 << 20;
/// A copy that was suspended while saving must not hold up this one for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// The sole right to write in a folder. The system takes it back when its holder dies.
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(dir: &Path) -> io::Result<Self> {
        fs::create_dir_all(dir)?;
        let file =
            File::options().create(true).write(true).truncate(false).open(dir.join(".lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => break,
                // Saving unlocked beats never saving on a file system that has no locks.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => break,
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_PATIENCE => {
                    return Err(io::Error::new(ErrorKind::TimedOut, "another copy is saving"));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
            }
        }
        Ok(Self { _file: file })
    }
}

/// What a document's file and backup amount to.
pub enum Found {
    Nothing,
    Good(String),
    Newer,
    /// The file is gone, but this backup is good.
    Missing(String),
    Damaged {
        backup: Option<String>,
    },
}

pub struct Files<'a> {
    pub dir: &'a Path,
    pub format: Format,
}

impl Files<'_> {
    /// Needs no lock, because files are only ever replaced whole.
    pub fn read(&self) -> io::Result<Found> {
        let is_missing = match self.read_one(&self.path(""))? {
            Some(Ok(text)) => return Ok(Found::Good(text)),
            Some(Err(FormatError::Newer(_))) => return Ok(Found::Newer),
            Some(Err(FormatError::Damaged(_))) => false,
            None => true,
        };
        Ok(match self.read_one(&self.path(".bak"))? {
            Some(Err(FormatError::Newer(_))) => Found::Newer,
            Some(Ok(text)) if is_missing => Found::Missing(text),
            None if is_missing => Found::Nothing,
            backup => Found::Damaged { backup: backup.and_then(Result::ok) },
        })
    }

    /// Moves whichever of the two files is damaged to a name that nothing else has.
    pub fn set_aside(&self, _lock: &Lock) -> io::Result<()> {
        for path in [self.path(""), self.path(".bak")] {
            if let Some(Err(FormatError::Damaged(_))) = self.read_one(&path)? {
                let mut names = (1..u32::MAX).map(|n| self.path(&format!(".damaged-{n}")));
                let free = names.find(|name| name.symlink_metadata().is_err());
                fs::rename(path, free.ok_or(ErrorKind::AlreadyExists)?)?;
            }
        }
        Ok(())
    }

    /// Replaces the file and then the backup, so that one of them is whole at every moment.
    pub fn write(&self, text: &str, _lock: &Lock) -> io::Result<()> {
        self.replace(&self.path(""), text)?;
        // The change is on disk now. To report a failure would have it made a second time.
        let _ = self.replace(&self.path(".bak"), text);
        let _ = File::open(self.dir).and_then(|dir| dir.sync_all());
        Ok(())
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        // One name serves under the lock, and so killed writers leave no growing litter.
        let draft = self.path(".tmp");
        File::create(&draft)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn read_one(&self, path: &Path) -> io::Result<Option<Result<String, FormatError>>> {
        let mut bytes = Vec::new();
        match File::open(path) {
            Ok(file) => file.take(MAX_BYTES).read_to_end(&mut bytes)?,
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        let text = String::from_utf8(bytes).map_err(|e| FormatError::Damaged(e.to_string()));
        Ok(Some(text.and_then(|text| (self.format.check)(&text).map(|()| text))))
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.dir.join(format!("{}.ron{suffix}", self.format.name))
    }
}
