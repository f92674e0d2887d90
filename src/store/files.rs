//! One document's file and backup: choosing between them, keeping what is damaged, and writing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::contents::{Contents, Format};
use super::document::{FormatError, Repairs};
use super::lock::Lock;
use super::notice;
use super::salvage::{Literals, Names, Salvage};

/// Far more than any game writes. A larger file counts as damaged.
const MAX_BYTES: usize = 16 << 20;
const BACKUP: &str = ".bak";

/// What a document's file and backup amount to.
#[derive(Default)]
pub struct Found {
    pub contents: Option<Contents>,
    pub is_newer: bool,
    /// For the player, if the file wasn't simply whole or absent.
    pub notice: Option<String>,
    /// The files that the next write would destroy something of.
    originals: Vec<Original>,
}

impl Found {
    pub fn needs_mending(&self) -> bool {
        self.notice.is_some() && !self.is_newer
    }
}

/// One file as it was read.
struct Original {
    path: PathBuf,
    bytes: Vec<u8>,
    text: String,
    read: Result<(Contents, Repairs), FormatError>,
}

impl Original {
    fn contents(&self) -> Option<&Contents> {
        self.read.as_ref().ok().map(|(contents, _)| contents)
    }

    fn is_whole(&self) -> bool {
        self.read.as_ref().is_ok_and(|(_, repairs)| repairs.is_empty())
    }

    fn is_newer(&self) -> bool {
        matches!(self.read, Err(FormatError::Newer))
    }

    /// A field that took its default is damage if the backup has it. If not, it is only newer than
    /// the file.
    fn note_lost_fields(&mut self, backup: impl FnOnce() -> Option<Self>) {
        let Ok((contents, repairs)) = &mut self.read else { return };
        let written = Names::of(&self.text);
        let defaulted = Names::of(contents.text()).beyond(&written);
        let version = |text| Salvage::of(text)?.version();
        let Some(backup) = (!defaulted.is_empty()).then(backup).flatten() else { return };
        if version(&backup.text) == version(&self.text) {
            let lost = Names::of(&backup.text).beyond(&written).into_iter();
            let lost = lost.filter(|field| defaulted.contains(field));
            lost.for_each(|field| repairs.note(format!("`{field}` was missing")));
        }
    }

    /// Whether this damaged file is a later save than `backup`: most of it can be read, and some
    /// value that needed no repair is not in the backup.
    fn is_ahead_of(&self, backup: &Contents) -> bool {
        let Some(repaired) = self.contents() else { return false };
        let [written, kept, old] = [&self.text, repaired.text(), backup.text()].map(Literals::of);
        let intact = written.shared(&kept);
        intact.len() * 2 >= old.len() && intact.shared(&old).len() < intact.len()
    }
}

/// Tells that a file has been replaced, without reading it.
pub type FileStamp = Option<(SystemTime, u64)>;

pub struct Files<'a> {
    pub dir: &'a Path,
    pub format: Format,
}

impl Files<'_> {
    /// Needs no lock, because files are only ever replaced whole.
    pub fn read(&self) -> io::Result<Found> {
        let mut file = self.read_one("")?;
        if let Some(file) = file.as_mut().filter(|file| file.is_whole()) {
            file.note_lost_fields(|| self.read_one(BACKUP).ok().flatten());
        }
        if let Some(file) = file.as_ref().filter(|file| file.is_whole()) {
            return Ok(Found { contents: file.contents().cloned(), ..Found::default() });
        }
        let backup = self.read_one(BACKUP)?;
        let name = self.format.name;
        if file.iter().chain(&backup).any(Original::is_newer) {
            let notice = format!("{name}.ron is from a newer version: can't load or save it.");
            return Ok(Found { is_newer: true, notice: Some(notice), ..Found::default() });
        }
        let spare = backup.as_ref().and_then(Original::contents);
        let uses_backup = spare.is_some_and(|spare| {
            let is_same_or_ahead = |file: &Original| {
                backup.as_ref().is_some_and(|it| it.bytes == file.bytes) || file.is_ahead_of(spare)
            };
            !file.as_ref().is_some_and(is_same_or_ahead)
        });
        let chosen = if uses_backup { &backup } else { &file };
        let (contents, repairs) = chosen.as_ref().and_then(|it| it.read.clone().ok()).unzip();
        let news = match (&file, &backup, &contents) {
            (None, None, _) => return Ok(Found::default()),
            (_, _, None) => Some("was damaged and had no backup; starting afresh"),
            (None, ..) => Some("was missing, so its backup was loaded"),
            _ => uses_backup.then_some("was damaged, so its backup was loaded"),
        };
        let repaired = repairs.and_then(|repairs| notice::repaired(name, &repairs));
        let sentences = news.map(|news| format!("{name}.ron {news}.")).into_iter().chain(repaired);
        let backup = backup.filter(|backup| !(uses_backup && backup.is_whole()));
        Ok(Found {
            contents,
            is_newer: false,
            notice: Some(Vec::from_iter(sentences).join(" ")),
            originals: file.into_iter().chain(backup).collect(),
        })
    }

    /// Reads; and unless the file was whole, keeps the originals and writes what was made of them.
    pub fn mend(&self, lock: &Lock) -> io::Result<Found> {
        let mut found = self.read()?;
        let kept = found.originals.iter().map(|original| self.keep(original, lock));
        let kept = kept.collect::<io::Result<Vec<_>>>()?;
        if let Some(contents) = found.contents.as_ref().filter(|_| found.needs_mending()) {
            self.write(contents, lock)?;
        }
        if let Some((notice, kept)) = found.notice.as_mut().zip(kept.first()) {
            *notice += &format!(" The original is kept as {}.ron{kept}.", self.format.name);
        }
        Ok(found)
    }

    /// Keeps the file as it is now, since a write is about to take no account of it.
    pub fn keep_file(&self, lock: &Lock) -> io::Result<Option<String>> {
        let kept = self.read_one("")?.map(|file| self.keep(&file, lock)).transpose()?;
        Ok(kept.map(|suffix| format!("{}.ron{suffix}", self.format.name)))
    }

    /// Replaces the file and then the backup, so that one of them is whole at every moment.
    pub fn write(&self, contents: &Contents, lock: &Lock) -> io::Result<()> {
        let replace =
            |suffix| lock.replace(self.format.name, &self.path(suffix), contents.text().as_bytes());
        replace("")?;
        // The change is on disk now. To report a failure would have it made a second time.
        let _ = replace(BACKUP);
        lock.sync_folder();
        Ok(())
    }

    pub fn stamp(&self) -> FileStamp {
        let metadata = self.path("").metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    }

    /// Gives it a name that nothing else has, and returns that name's suffix. One that can be read
    /// is copied, not moved, so that it still loads if the next write fails.
    fn keep(&self, original: &Original, lock: &Lock) -> io::Result<String> {
        for suffix in (1..u32::MAX).map(|number| format!(".damaged-{number}")) {
            let path = self.path(&suffix);
            let is_taken = path.symlink_metadata().is_ok();
            if original.read.is_err() && !is_taken {
                fs::rename(&original.path, path)?;
            } else if !is_taken {
                lock.replace(self.format.name, &path, &original.bytes)?;
            } else if original.read.is_err() || !bytes(&path).is_ok_and(|it| it == original.bytes) {
                continue;
            }
            return Ok(suffix);
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    fn read_one(&self, suffix: &str) -> io::Result<Option<Original>> {
        let path = self.path(suffix);
        let bytes = match bytes(&path) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            other => other?,
        };
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let mut read = match bytes.len() {
            ..=MAX_BYTES => (self.format.read)(&text),
            _ => Err(FormatError::Damaged),
        };
        if let (Ok((_, repairs)), true) = (&mut read, is_garbled) {
            repairs.note("some characters weren't UTF-8");
        }
        Ok(Some(Original { path, text: text.into_owned(), bytes, read }))
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.dir.join(format!("{}.ron{suffix}", self.format.name))
    }
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
