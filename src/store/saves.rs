//! A player's saves in memory, and the requests that change them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Document, Format, FormatError, decode, encode};

/// The text of each document, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Saves(BTreeMap<String, String>);

impl Saves {
    /// Parses a document; a missing or unreadable one is the default.
    pub fn load<D: Document>(&self) -> D {
        self.text(D::NAME).and_then(|text| decode(text).ok()).unwrap_or_default()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn insert(&mut self, name: &str, text: String) {
        self.0.insert(name.to_owned(), text);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// Makes the change here too. Text that can't be read gives way, as it does in [`Saves::load`].
    pub fn apply(&mut self, request: &SaveRequest) {
        if let Ok(text) = request.merge(self.text(request.name)).or_else(|_| request.merge(None)) {
            self.insert(request.name, text);
        }
    }
}

type Merge = dyn Fn(Option<&str>) -> Result<String, FormatError> + Send + Sync;

/// A change to one document rather than a copy of it, so that two running arcades lose nothing.
#[derive(Clone)]
pub struct SaveRequest {
    pub name: &'static str,
    pub(super) format: Format,
    merge: Arc<Merge>,
}

impl SaveRequest {
    pub fn new<D: Document>(change: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        let merge = move |text: Option<&str>| {
            let mut document = text.map_or_else(|| Ok(D::default()), decode)?;
            change(&mut document);
            encode(&document)
        };
        Self { name: D::NAME, format: Format::of::<D>(), merge: Arc::new(merge) }
    }

    /// The document's new text, given what is stored now.
    pub fn merge(&self, stored: Option<&str>) -> Result<String, FormatError> {
        (self.merge)(stored)
    }
}

impl fmt::Debug for SaveRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveRequest").field("name", &self.name).finish_non_exhaustive()
    }
}
