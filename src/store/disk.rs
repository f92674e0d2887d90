//! A folder of saves, into which changes are merged under a lock.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::contents::{Contents, Format};
use super::document::FormatError;
use super::files::{FileStamp, Files, Found};
use super::lock::Lock;
use super::notice::{self, Unsaved, cause};
use super::request::SaveRequest;
use super::saves::Saves;

/// More changes than this to one document, waiting for a failing disk, are folded into one.
const MAX_WAITING: usize = 1000;

/// The platform's folder for this user's saves, if the user has a home.
#[cfg(feature = "cli")]
pub fn default_data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "glyphcade").map(|dirs| dirs.data_dir().to_owned())
}

/// What a folder held. Notices are sentences for the player, and never name a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    pub saves: Saves,
    pub notices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreReport {
    /// A document as it now is on disk, with what other copies have added.
    Saved { name: String, contents: Contents },
    /// Every change to the document of this name is on disk.
    Written(String),
    /// A sentence for the player: saving failed, or a file had to be recovered.
    Notice(String),
}

/// Its methods wait for the disk; a [`Writer`](super::Writer) takes that off the tick thread.
#[derive(Debug)]
pub struct Store {
    dir: PathBuf,
    documents: BTreeMap<&'static str, Tracked>,
}

/// What a store knows of one document.
#[derive(Debug)]
struct Tracked {
    format: Format,
    /// Of the file when it was last read or written.
    stamp: FileStamp,
    /// Changes that aren't on disk yet, oldest first.
    waiting: Vec<SaveRequest>,
    /// Of the file that the first of them was folded from, if it was.
    folded_from: Option<FileStamp>,
    /// Why those changes wait.
    failure: Option<String>,
    /// Why a change was given up for good.
    loss: Option<String>,
}

impl Store {
    /// Loads the documents and repairs any damage. The folder is made by the first save.
    pub fn open(dir: impl Into<PathBuf>, formats: &[Format]) -> (Self, Loaded) {
        let dir = dir.into();
        let track = |&format: &Format| {
            (format.name, Tracked::new(format, Files { dir: &dir, format }.stamp()))
        };
        let documents = formats.iter().map(track).collect();
        let mut loaded = load_with(&dir, formats, |files| match files.read()? {
            // Where nothing can be written, what was read is still worth loading.
            found if found.needs_mending() => {
                Ok(Lock::take(&dir).and_then(|lock| files.mend(&lock)).unwrap_or(found))
            }
            found => Ok(found),
        });
        loaded.saves.has_store = true;
        (Self { dir, documents }, loaded)
    }

    /// Loads as [`Store::open`] does, but changes nothing in the folder.
    pub fn peek(dir: &Path, formats: &[Format]) -> Loaded {
        load_with(dir, formats, |files| files.read())
    }

    /// Merges the changes into the files, after any that failed before.
    pub fn save(&mut self, requests: impl IntoIterator<Item = SaveRequest>) -> Vec<StoreReport> {
        for request in requests {
            let untracked = || Tracked::new(request.format, None);
            let document = self.documents.entry(request.name).or_insert_with(untracked);
            request.join(&mut document.waiting);
        }
        let mut reports = Vec::new();
        if self.is_saved() {
            return reports;
        }
        let lock = Lock::take(&self.dir).map_err(|error| cause(&error));
        for document in self.documents.values_mut().filter(|it| !it.waiting.is_empty()) {
            let files = Files { dir: &self.dir, format: document.format };
            let merge = |lock| document.merge(&files, lock, &mut reports).map_err(|e| cause(&e));
            document.failure = lock.as_ref().map_err(String::clone).and_then(merge).err();
            if let Some(cause) = &document.failure {
                reports.push(StoreReport::Notice(format!("Can't save: {cause}.")));
                document.fold(&files);
            }
        }
        reports.dedup();
        reports
    }

    /// The documents that another copy has saved since this one last read or wrote them.
    pub fn refresh(&mut self) -> Vec<StoreReport> {
        let news = self.documents.values_mut().filter(|it| it.waiting.is_empty());
        let news = news.filter_map(|document| {
            let files = Files { dir: &self.dir, format: document.format };
            let stamp = files.stamp();
            (std::mem::replace(&mut document.stamp, stamp) != stamp).then_some(())?;
            // Damage is left for the next save to mend and report.
            let contents = files.read().ok().filter(|found| found.notice.is_none())?.contents?;
            Some(StoreReport::Saved { name: files.format.name.to_owned(), contents })
        });
        news.collect()
    }

    /// False while some change waits for another try.
    pub fn is_saved(&self) -> bool {
        self.documents.values().all(|document| document.waiting.is_empty())
    }

    /// Tries failed changes once more, and says what is still not on disk. For every way out.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.save([]);
        self.unsaved().map_or(Ok(()), Err)
    }

    pub(super) fn unsaved(&self) -> Option<Unsaved> {
        let causes = self.documents.iter().filter_map(|(&name, document)| {
            Some((name, document.failure.clone().or_else(|| document.loss.clone())?))
        });
        let causes: BTreeMap<_, _> = causes.collect();
        (!causes.is_empty()).then(|| Unsaved { dir: self.dir.clone(), causes })
    }

    pub(super) fn dir(&self) -> &Path {
        &self.dir
    }
}

impl Tracked {
    fn new(format: Format, stamp: FileStamp) -> Self {
        Self { format, stamp, waiting: Vec::new(), folded_from: None, failure: None, loss: None }
    }

    /// Makes the waiting changes. They are worth another try only after an error.
    fn merge(
        &mut self,
        files: &Files,
        lock: &Lock,
        reports: &mut Vec<StoreReport>,
    ) -> io::Result<()> {
        let name = self.format.name;
        let is_overtaken = self.folded_from.is_some_and(|stamp| stamp != files.stamp());
        let found = files.mend(lock)?;
        reports.extend(found.notice.map(StoreReport::Notice));
        if found.is_newer {
            self.loss = Some(FormatError::Newer.to_string());
            self.waiting.clear();
            return Ok(());
        }
        if is_overtaken && let Some(kept) = files.keep_file(lock)? {
            reports
                .push(StoreReport::Notice(format!("Another copy's {name}.ron is kept as {kept}.")));
        }
        let (merged, mut is_complete) = self.apply(found.contents);
        // Only what will load is written.
        match merged.map(|merged| (self.format.read)(merged.text())) {
            Some(Ok((contents, repairs))) => {
                files.write(&contents, lock)?;
                self.stamp = files.stamp();
                reports.extend(notice::repaired(name, &repairs).map(StoreReport::Notice));
                reports.push(StoreReport::Saved { name: name.to_owned(), contents });
            }
            _ => is_complete = false,
        }
        if is_complete {
            reports.push(StoreReport::Written(name.to_owned()));
        } else {
            self.loss = Some("the game made a faulty change".to_owned());
            reports.push(StoreReport::Notice(format!("Can't save a change to {name}.ron.")));
        }
        self.waiting.clear();
        self.folded_from = None;
        Ok(())
    }

    /// The document after the waiting changes, and whether all could be made. A game's bug must
    /// neither spoil its file nor end the thread that saves for every player.
    fn apply(&self, mut contents: Option<Contents>) -> (Option<Contents>, bool) {
        let mut is_complete = true;
        for change in &self.waiting {
            match catch_unwind(AssertUnwindSafe(|| change.apply(contents.as_ref()))) {
                Ok(changed) => contents = Some(changed),
                Err(_) => is_complete = false,
            }
        }
        (contents, is_complete)
    }

    fn fold(&mut self, files: &Files) {
        if self.waiting.len() > MAX_WAITING {
            let (stamp, found) = (files.stamp(), files.read());
            // A file that can't be read has no part in the result, so it must count as overtaking.
            self.folded_from.get_or_insert(stamp.filter(|_| found.is_ok()));
            let (folded, _) = self.apply(found.ok().and_then(|found| found.contents));
            self.waiting = Vec::from_iter(folded.map(|it| SaveRequest::replacing(self.format, it)));
        }
    }
}

fn load_with(dir: &Path, formats: &[Format], read: impl Fn(&Files) -> io::Result<Found>) -> Loaded {
    let mut loaded = Loaded::default();
    for &format in formats {
        let name = format.name;
        match read(&Files { dir, format }) {
            Ok(found) => {
                loaded.notices.extend(found.notice);
                found.contents.into_iter().for_each(|it| loaded.saves.insert(name, it));
            }
            Err(error) => loaded.notices.push(format!("Can't read {name}.ron: {}.", cause(&error))),
        }
    }
    loaded
}
