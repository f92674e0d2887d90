//! Changes to documents, on their way to a store.

use std::fmt;
use std::sync::Arc;

use super::contents::{Contents, Format};
use super::document::Document;

type ContentsEdit = dyn Fn(Option<&Contents>) -> Contents + Send + Sync;

/// A change to one document rather than a copy of it, so that two running arcades lose nothing.
#[derive(Clone)]
pub struct SaveRequest {
    pub name: &'static str,
    pub(super) format: Format,
    change: Arc<ContentsEdit>,
    replaces_all: bool,
}

impl SaveRequest {
    pub fn new<D: Document>(change: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        let change = move |stored: Option<&Contents>| {
            let mut document = Arc::unwrap_or_clone(stored.map(Contents::get).unwrap_or_default());
            change(&mut document);
            Contents::of::<D>(document)
        };
        let format = Format::of::<D>();
        Self { name: D::NAME, format, change: Arc::new(change), replaces_all: false }
    }

    /// Puts `contents` in place of whatever is stored.
    pub fn replacing(format: Format, contents: Contents) -> Self {
        let change = Arc::new(move |_: Option<&Contents>| contents.clone());
        Self { name: format.name, format, change, replaces_all: true }
    }

    /// The document after the change, given what is stored now.
    pub fn apply(&self, stored: Option<&Contents>) -> Contents {
        (self.change)(stored)
    }

    /// Joins the end of `queue`, and takes out what it makes pointless.
    pub fn join(self, queue: &mut Vec<Self>) {
        if self.replaces_all {
            queue.retain(|earlier| earlier.name != self.name);
        }
        queue.push(self);
    }
}

impl fmt::Debug for SaveRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveRequest").field("name", &self.name).finish_non_exhaustive()
    }
}
