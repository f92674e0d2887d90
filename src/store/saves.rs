//! A player's documents in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::contents::{Contents, Format};
use super::document::Document;
use super::notice;
use super::request::SaveRequest;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saves {
    documents: BTreeMap<String, Contents>,
    /// Whether a store takes the changes to these, and will report when each is on disk.
    pub has_store: bool,
}

impl Saves {
    /// A missing document is the default.
    pub fn get<D: Document>(&self) -> Arc<D> {
        self.contents(D::NAME).map(Contents::get).unwrap_or_default()
    }

    /// A copy of [`Saves::get`].
    pub fn load<D: Document>(&self) -> D {
        Arc::unwrap_or_clone(self.get())
    }

    pub fn contents(&self, name: &str) -> Option<&Contents> {
        self.documents.get(name)
    }

    pub fn insert(&mut self, name: &str, contents: impl Into<Contents>) {
        self.documents.insert(name.to_owned(), contents.into());
    }

    /// Each document's name and text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.documents.iter().map(|(name, contents)| (name.as_str(), contents.text()))
    }

    pub fn apply(&mut self, request: &SaveRequest) {
        self.insert(request.name, request.apply(self.contents(request.name)));
    }

    /// What to tell the player of a document that came as text from a script, not from a store.
    pub fn complaint(&self, format: Format) -> Option<String> {
        let contents = self.contents(format.name).filter(|contents| contents.is_unchecked())?;
        match (format.read)(contents.text()) {
            Ok((_, repairs)) => notice::repaired(format.name, &repairs),
            Err(error) => Some(format!("Can't load {}.ron: {error}.", format.name)),
        }
    }
}
