//! A script's golden frames, as insta's own files in `snapshots/` beside it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use ratatui::buffer::Buffer;

use super::difference::Difference;
use super::write::FrameText;
use crate::data::Source;

/// A frame of 1000x1000 cells in octants fits.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Default)]
pub struct GoldenFiles {
    script: PathBuf,
    /// Follows each name, for one of several sizes or modes: `@120x40`.
    pub variant: String,
    /// Whether a frame that differs becomes the golden one.
    pub accepts: bool,
    /// Whether a script goes on past a mismatch, which is then kept for later.
    pub goes_on: bool,
    seen: BTreeSet<String>,
    mismatches: Vec<GoldenMismatch>,
}

pub struct GoldenMismatch {
    pub name: String,
    /// The golden frame's file.
    pub path: PathBuf,
    pub frame: Buffer,
    /// None if there was no golden frame to read.
    pub difference: Option<Difference>,
    pub is_accepted: bool,
}

impl GoldenFiles {
    pub fn beside(script: &Path) -> Self {
        Self { script: script.to_owned(), ..Self::default() }
    }

    pub fn take_mismatches(&mut self) -> Vec<GoldenMismatch> {
        std::mem::take(&mut self.mismatches)
    }

    pub fn compare(&mut self, name: &str, frame: &Buffer) -> Result<(), String> {
        let stem = self.script.file_stem().filter(|_| self.script.is_file());
        let stem =
            stem.ok_or("a golden frame is kept beside its script, so the script must be a file")?;
        if !self.seen.insert(name.to_lowercase()) {
            return Err(format!("this script already has a snapshot called `{name}`"));
        }
        let file = format!("{}__{name}{}", stem.to_string_lossy(), self.variant);
        let path =
            |suffix: &str| self.script.with_file_name("snapshots").join(file.clone() + suffix);
        let (golden, pending, picture) =
            (path(".snap"), path(".snap.new"), path(Difference::PICTURE_SUFFIX));
        let unwritable = |error| format!("can't write beside {}: {error}", golden.display());
        // These are there only if the last run failed.
        let _ = [&pending, &picture].map(fs::remove_file);

        let (old, new) = (read(&golden)?, FrameText(frame).to_string());
        if old.as_ref().is_some_and(|old| old.trim_end() == new.trim_end()) {
            return Ok(());
        }
        let difference = old.and_then(|old| Difference::between(&old, &new));
        self.write(if self.accepts { &golden } else { &pending }, name, &new)
            .map_err(unwritable)?;
        if let Some(difference) = difference.as_ref().filter(|_| !self.accepts) {
            difference.png().and_then(|png| fs::write(&picture, png)).map_err(unwritable)?;
        }
        let (name, frame) = (name.to_owned(), frame.clone());
        let mismatch =
            GoldenMismatch { name, path: golden, frame, difference, is_accepted: self.accepts };
        if !self.goes_on {
            return Err(mismatch.to_string());
        }
        self.mismatches.push(mismatch);
        Ok(())
    }

    fn write(&self, path: &Path, name: &str, text: &str) -> io::Result<()> {
        let source = self.script.file_name().unwrap_or_default().to_string_lossy();
        // A JSON string is also YAML's.
        let source = serde_json::Value::from(source);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, format!("---\nsource: {source}\nexpression: snapshot {name}\n---\n{text}"))
    }
}

/// What follows insta's header; `None` if there is no file.
fn read(path: &Path) -> Result<Option<String>, String> {
    let source = path.exists().then(|| Source::read(path, MAX_BYTES)).transpose();
    let body = |source: Source| source.text.split_once("\n---\n").unwrap_or_default().1.to_owned();
    Ok(source.map_err(|problem| problem.to_string())?.map(body))
}

impl fmt::Display for GoldenMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, path) = (&self.name, self.path.display());
        match &self.difference {
            _ if self.is_accepted => write!(f, "accepted {path}"),
            Some(difference) => {
                let picture = self.path.with_extension(&Difference::PICTURE_SUFFIX[1..]);
                write!(f, "snapshot `{name}`: {difference}; see {}", picture.display())
            }
            None => write!(
                f,
                "snapshot `{name}` is missing: {path} holds no frame. `glyphcade test --accept` takes the new one"
            ),
        }
    }
}
