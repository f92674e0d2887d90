//! What the player is told about their saves. On a server it must name no folder.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::document::Repairs;
use crate::data::plain_within;

const NOTES_SHOWN: usize = 2;
const NOTE_COLUMNS: usize = 80;

/// The documents whose changes aren't on disk, for whoever ran the program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Unsaved {
    pub(super) dir: PathBuf,
    pub(super) causes: BTreeMap<&'static str, String>,
}

impl Unsaved {
    /// Each with its cause, and without the folder.
    pub fn documents(&self) -> String {
        let each = self.causes.iter().map(|(name, cause)| format!("{name}.ron ({cause})"));
        Vec::from_iter(each).join(", ")
    }
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "couldn't save {} in {}", self.documents(), self.dir.display())
    }
}

pub fn repaired(name: &str, repairs: &Repairs) -> Option<String> {
    let notes = repairs.notes().iter().take(NOTES_SHOWN);
    let shown = Vec::from_iter(notes.map(|note| plain_within(note, NOTE_COLUMNS))).join("; ");
    match repairs.notes().len() {
        0 => None,
        1..=NOTES_SHOWN => Some(format!("{name}.ron was repaired: {shown}.")),
        all => Some(format!("{name}.ron was repaired: {shown}; and {} more.", all - NOTES_SHOWN)),
    }
}

pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory | ErrorKind::NotFound => {
            "the data folder can't be made".to_owned()
        }
        ErrorKind::PermissionDenied => "permission denied".to_owned(),
        _ => error.to_string(),
    }
}
