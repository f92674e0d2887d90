//! A folder of saves, into which changes are merged under a lock.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{Files, Found, Lock};
use super::{Format, SaveRequest, Saves};

/// The platform's folder for this user's saves, if the user has a home.
pub fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "glyphcade").map(|dirs| dirs.data_dir().to_owned())
}

/// What a folder held. Notices are sentences for the player, and never name a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    pub saves: Saves,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// A document as it now is on disk, with what other copies have added.
    Saved { name: String, text: String },
    /// A sentence for the player: saving failed, or a file had to be recovered.
    Notice(String),
}

/// Its methods wait for the disk; a [`Writer`](super::Writer) takes that off the tick thread.
#[derive(Debug)]
pub struct Store {
    dir: PathBuf,
    /// Changes that aren't on disk yet, by document, oldest first.
    unsaved: BTreeMap<&'static str, Vec<SaveRequest>>,
}

impl Store {
    /// Loads the documents and repairs any damage. The folder is made by the first save.
    pub fn open(dir: impl Into<PathBuf>, formats: &[Format]) -> (Self, Loaded) {
        let dir = dir.into();
        let loaded = load_with(&dir, formats, |files| match files.read()? {
            found @ (Found::Missing(_) | Found::Damaged { .. }) => {
                // Where nothing can be written, the backup is still worth loading.
                Ok(Lock::take(&dir).and_then(|lock| repair(files, &lock)).unwrap_or(found))
            }
            found => Ok(found),
        });
        (Self { dir, unsaved: BTreeMap::new() }, loaded)
    }

    /// Loads as [`Store::open`] does, but changes nothing in the folder.
    pub fn peek(dir: &Path, formats: &[Format]) -> Loaded {
        load_with(dir, formats, |files| files.read())
    }

    /// Merges the changes into the files, after any that failed before.
    pub fn save(&mut self, requests: impl IntoIterator<Item = SaveRequest>) -> Vec<Report> {
        for request in requests {
            self.unsaved.entry(request.name).or_default().push(request);
        }
        let mut reports = Vec::new();
        if self.is_saved() {
            return reports;
        }
        let lock = match Lock::take(&self.dir) {
            Ok(lock) => lock,
            Err(error) => return vec![cant_save(&error)],
        };
        self.unsaved.retain(|_, changes| {
            let failure = merge(&self.dir, changes, &lock, &mut reports).err();
            reports.extend(failure.as_ref().map(cant_save));
            failure.is_some()
        });
        reports.dedup();
        reports
    }

    /// False while some change waits for another try.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }
}

fn load_with(dir: &Path, formats: &[Format], read: impl Fn(&Files) -> io::Result<Found>) -> Loaded {
    let mut loaded = Loaded::default();
    for &format in formats {
        let name = format.name;
        match read(&Files { dir, format }) {
            Ok(found) => {
                loaded.notices.extend(notice(name, &found));
                if let Some(text) = text_of(found) {
                    loaded.saves.insert(name, text);
                }
            }
            Err(error) => loaded.notices.push(format!("Can't read {name}.ron: {}.", cause(&error))),
        }
    }
    loaded
}

/// Sets damaged files aside and puts the backup in place; returns what was found before that.
fn repair(files: &Files, lock: &Lock) -> io::Result<Found> {
    let found = files.read()?;
    if let Found::Damaged { .. } = found {
        files.set_aside(lock)?;
    }
    if let Found::Missing(backup) | Found::Damaged { backup: Some(backup) } = &found {
        files.write(backup, lock)?;
    }
    Ok(found)
}

/// Makes one document's changes. They are worth another try only after an error.
fn merge(
    dir: &Path,
    changes: &[SaveRequest],
    lock: &Lock,
    reports: &mut Vec<Report>,
) -> io::Result<()> {
    let Some(&SaveRequest { name, format, .. }) = changes.first() else { return Ok(()) };
    let files = Files { dir, format };
    let found = repair(&files, lock)?;
    reports.extend(notice(name, &found).map(Report::Notice));
    if let Found::Newer = found {
        return Ok(());
    }
    let mut text = text_of(found);
    for change in changes {
        match checked_merge(change, text.as_deref()) {
            Some(merged) => text = Some(merged),
            None => reports.push(Report::Notice(format!("Can't save a change to {name}.ron."))),
        }
    }
    if let Some(text) = text {
        files.write(&text, lock)?;
        reports.push(Report::Saved { name: name.to_owned(), text });
    }
    Ok(())
}

/// A game's bug must neither spoil its file nor end the thread that saves for every player.
fn checked_merge(change: &SaveRequest, stored: Option<&str>) -> Option<String> {
    let merged = catch_unwind(AssertUnwindSafe(|| change.merge(stored))).ok()?.ok()?;
    (change.format.check)(&merged).is_ok().then_some(merged)
}

fn text_of(found: Found) -> Option<String> {
    match found {
        Found::Good(text) | Found::Missing(text) => Some(text),
        Found::Damaged { backup } => backup,
        Found::Nothing | Found::Newer => None,
    }
}

fn notice(name: &str, found: &Found) -> Option<String> {
    let news = match found {
        Found::Nothing | Found::Good(_) => return None,
        Found::Newer => "is from a newer version: can't load or save it",
        Found::Missing(_) => "was missing, so its backup was loaded",
        Found::Damaged { backup: Some(_) } => "was damaged, so its backup was loaded",
        Found::Damaged { backup: None } => "was damaged and had no backup; starting afresh",
    };
    Some(format!("{name}.ron {news}."))
}

fn cant_save(error: &io::Error) -> Report {
    Report::Notice(format!("Can't save: {}.", cause(error)))
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory | ErrorKind::NotFound => {
            "the data folder can't be made".to_owned()
        }
        _ if error.raw_os_error().is_none() => error.to_string(),
        kind => kind.to_string(),
    }
}
