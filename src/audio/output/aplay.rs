//! Plain ALSA, through a child `aplay`, so that building and starting need no ALSA library.

use std::io::{self, ErrorKind, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::pcm::{FRAME_BYTES, PcmDevice};
use super::routes::Connection;
use crate::audio::{CHANNELS, SAMPLE_RATE};

const CHUNK_FRAMES: usize = SAMPLE_RATE as usize / 100;
/// A little under a chunk's length, so that a real device sets the pace and ALSA's null device,
/// which never blocks, can't make us spin.
const CHUNK_PACE: Duration = Duration::from_micros(9900);
const MAX_BURST: Duration = Duration::from_millis(100);
/// The default pipe would hold a third of a second.
const PIPE_BYTES: usize = 4096;
/// More silence than the pipe holds, which only an `aplay` that has a device will take.
const TRIAL_CHUNKS: usize = 8;

struct Aplay {
    child: Child,
    pipe: ChildStdin,
    next_chunk: Instant,
}

pub fn open() -> io::Result<Box<dyn Connection>> {
    let mut child = Command::new("aplay")
        .args(["-q", "-t", "raw", "-f", "S16_LE", "--buffer-time=50000"])
        .args(["-r", &SAMPLE_RATE.to_string(), "-c", &CHANNELS.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        // Out of reach of the terminal's signals. It ends when its input does.
        .process_group(0)
        .spawn()
        .map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::other("not installed"),
            _ => error,
        })?;
    let pipe = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
    // A larger pipe only means later sound.
    let _ = rustix::pipe::fcntl_setpipe_size(&pipe, PIPE_BYTES);
    let mut aplay = Aplay { child, pipe, next_chunk: Instant::now() };
    aplay.write(&[0; TRIAL_CHUNKS * CHUNK_FRAMES * FRAME_BYTES])?;
    Ok(Box::new(aplay))
}

impl PcmDevice for Aplay {
    fn wait_for_room(&mut self) -> io::Result<usize> {
        let now = Instant::now();
        thread::sleep(self.next_chunk.saturating_duration_since(now + MAX_BURST));
        self.next_chunk = self.next_chunk.max(now) + CHUNK_PACE;
        Ok(CHUNK_FRAMES)
    }

    fn write(&mut self, pcm: &[u8]) -> io::Result<()> {
        self.pipe.write_all(pcm).map_err(|_| io::Error::other("no device"))
    }
}

impl Drop for Aplay {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
