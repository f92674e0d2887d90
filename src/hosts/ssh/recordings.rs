//! `serve --record`: a private file for each player's run, written on a thread of its own.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::UNIX_EPOCH;

use tracing::{error, info, warn};

use super::host_keys::keep_private;
use crate::hosts::script::MAX_SCRIPT_BYTES;
use crate::script::PlayerId;

/// Each is a second of one run. If more wait, the disk can't keep up.
const QUEUED_PARTS: usize = 1024;

type RecordingChunk = (Arc<File>, Vec<u8>);

#[derive(Clone)]
pub struct Recordings {
    dir: PathBuf,
    /// The bytes that the folder may still take.
    room: Arc<AtomicU64>,
    parts: SyncSender<RecordingChunk>,
}

/// Takes whole parts, each ended by a flush, so that a recording that is cut short still plays.
pub struct Recording {
    recordings: Recordings,
    file: Arc<File>,
    part: Vec<u8>,
    length: u64,
}

impl Recordings {
    /// Also gives the thread, which ends once every clone and recording has been dropped.
    pub fn open(dir: PathBuf, most_bytes: u64) -> io::Result<(Self, JoinHandle<()>)> {
        if !dir.is_dir() {
            fs::create_dir_all(&dir)?;
            keep_private(&dir, 0o700)?;
        }
        let files = fs::read_dir(&dir)?.flatten();
        let recordings =
            files.filter(|file| file.path().extension().is_some_and(|it| it == "play"));
        let used = recordings.flat_map(|file| file.metadata()).map(|it| it.len()).sum();
        let room = Arc::new(AtomicU64::new(most_bytes.saturating_sub(used)));
        let (parts, waiting) = mpsc::sync_channel(QUEUED_PARTS);
        let thread = thread::Builder::new().name("recordings".to_owned());
        let recordings = Self { dir, room: room.clone(), parts };
        Ok((recordings, thread.spawn(move || write_all(waiting, &room))?))
    }

    pub fn create(&self, player: &PlayerId) -> io::Result<Recording> {
        if self.room.load(Relaxed) == 0 {
            return Err(io::Error::other("there is no more room for recordings"));
        }
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        // Only its owner can read a temporary file, and its name is new.
        let (file, path) = tempfile::Builder::new()
            .prefix(&format!("{seconds}-{}-", player.0))
            .suffix(".play")
            .tempfile_in(&self.dir)?
            .keep()?;
        info!(file = %path.display(), "recording");
        Ok(Recording {
            recordings: self.clone(),
            file: Arc::new(file),
            part: Vec::new(),
            length: 0,
        })
    }
}

fn write_all(parts: Receiver<RecordingChunk>, room: &AtomicU64) {
    if let Err(error) = parts.into_iter().try_for_each(|(file, part)| (&*file).write_all(&part)) {
        error!(%error, "can't record");
        room.store(0, Relaxed);
    }
}

impl Write for Recording {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.part.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let (Recordings { room, parts, .. }, size) = (&self.recordings, self.part.len() as u64);
        self.length += size;
        let limit = if self.length > MAX_SCRIPT_BYTES {
            "script_size"
        } else if room.fetch_update(Relaxed, Relaxed, |room| Some(room.saturating_sub(size)))
            < Ok(size)
        {
            "recorded_mib"
        } else if parts.try_send((self.file.clone(), std::mem::take(&mut self.part))).is_err() {
            "disk"
        } else {
            return Ok(());
        };
        warn!(limit, "recording stopped");
        Err(io::Error::other(limit))
    }
}
