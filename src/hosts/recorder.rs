//! Writes a run as a script that plays it again.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::arcade::Cabinet;
use crate::data::plain;
use crate::input::InputEvent;
use crate::script::{Check, Event, HeaderStep, Start, Step};
use crate::time::{TICKS_PER_SECOND, Ticks};

/// Call [`Recorder::event`] before the cabinet is sent one, and [`Recorder::tick`] around each tick.
/// A panic leaves a recording that ends with the tick that panicked.
pub struct Recorder {
    out: Box<dyn Write + Send>,
    unwritten_wait: Ticks,
    trail: Vec<u16>,
    checksum: u64,
    failure: Option<io::Error>,
}

impl Recorder {
    /// `cabinet` is fresh from `start`.
    pub fn create(path: &Path, start: &Start, cabinet: &Cabinet) -> io::Result<Self> {
        Self::new(Box::new(BufWriter::new(File::create(path)?)), start, cabinet)
    }

    /// `out` is flushed only between lines, and gets nothing more once it has failed.
    pub fn new(
        mut out: Box<dyn Write + Send>,
        start: &Start,
        cabinet: &Cabinet,
    ) -> io::Result<Self> {
        writeln!(
            out,
            "# A Glyphcade {} recording. Watch it with `glyphcade replay`.",
            env!("CARGO_PKG_VERSION")
        )?;
        writeln!(out, "{}", HeaderStep::Recording)?;
        writeln!(out, "{}", HeaderStep::Version(env!("CARGO_PKG_VERSION").to_owned()))?;
        start.setups().iter().try_for_each(|setup| writeln!(out, "{setup}"))?;
        let checksum = cabinet.checksum();
        writeln!(out, "{}", Check::Trail(vec![Check::digest(checksum)]))?;
        out.flush()?;
        Ok(Self { out, unwritten_wait: Ticks::ZERO, trail: Vec::new(), checksum, failure: None })
    }

    pub fn event(&mut self, event: &Event, cabinet: &Cabinet) {
        match event {
            Event::Saved { name, contents } if cabinet.saves().contents(name) == Some(contents) => {
            }
            Event::Input(InputEvent::Paste(text)) if plain(text).trim().is_empty() => {}
            _ => self.write(event),
        }
    }

    /// Ticks the cabinet by `tick`.
    pub fn tick<T>(&mut self, cabinet: &mut Cabinet, tick: impl FnOnce(&mut Cabinet) -> T) -> T {
        if cabinet.has_quit() || self.failure.is_some() {
            return tick(cabinet);
        }
        self.unwritten_wait.count_up();
        // Held aside, so that a tick that panics leaves no trail that stops one tick short.
        let trail = std::mem::take(&mut self.trail);
        let output = tick(cabinet);
        (self.trail, self.checksum) = (trail, cabinet.checksum());
        self.trail.push(Check::digest(self.checksum));
        if self.trail.len() == TICKS_PER_SECOND as usize {
            self.write_checks();
        }
        output
    }

    /// The first write that failed, if any did.
    pub fn finish(mut self) -> io::Result<()> {
        if !self.trail.is_empty() {
            self.write_checks();
        }
        self.flush();
        self.failure.as_ref().map_or(Ok(()), |failure| Err(io::Error::other(failure.to_string())))
    }

    fn write_checks(&mut self) {
        let trail = std::mem::take(&mut self.trail);
        self.write(Check::Trail(trail));
        self.write(Check::Checksum(self.checksum));
        self.flush();
    }

    pub fn write(&mut self, step: impl Display) {
        self.write_wait();
        self.attempt(|out| writeln!(out, "{step}"));
    }

    fn write_wait(&mut self) {
        if let wait @ Ticks(1..) = std::mem::take(&mut self.unwritten_wait) {
            self.write(Step::Wait(wait));
        }
    }

    fn flush(&mut self) {
        self.write_wait();
        self.attempt(|out| out.flush());
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = write(&mut self.out).err();
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.flush();
    }
}
