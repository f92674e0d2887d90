//! One document in memory, whatever its type.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::document::{Document, FormatError, Repairs, decode_repaired, encode};

/// A document's value and its text, each made from the other only when it is first asked for.
/// Clones share both.
#[derive(Clone)]
pub struct Contents(Arc<Forms>);

struct Forms {
    value: OnceLock<Arc<dyn AnyDocument>>,
    text: OnceLock<String>,
    /// It began as text that no store has read.
    is_unchecked: bool,
}

trait AnyDocument: Any + Send + Sync {
    fn to_text(&self) -> String;
}

impl<D: Document> AnyDocument for D {
    fn to_text(&self) -> String {
        // A store reads a text back before it writes it, so an empty one replaces nothing.
        encode(self).unwrap_or_default()
    }
}

impl Contents {
    pub fn of<D: Document>(document: D) -> Self {
        let value = OnceLock::from(Arc::new(document) as Arc<dyn AnyDocument>);
        Self(Arc::new(Forms { value, text: OnceLock::new(), is_unchecked: false }))
    }

    /// The default, if it is text of which nothing can be read.
    pub fn get<D: Document>(&self) -> Arc<D> {
        let read = || decode_repaired::<D>(self.text()).unwrap_or_default().0;
        let value: Arc<dyn Any + Send + Sync> =
            self.0.value.get_or_init(|| Arc::new(read())).clone();
        value.downcast().unwrap_or_default()
    }

    pub fn text(&self) -> &str {
        self.0.text.get_or_init(|| self.0.value.get().map(|it| it.to_text()).unwrap_or_default())
    }

    pub(super) fn is_unchecked(&self) -> bool {
        self.0.is_unchecked
    }
}

impl From<String> for Contents {
    fn from(text: String) -> Self {
        Self(Arc::new(Forms { value: OnceLock::new(), text: text.into(), is_unchecked: true }))
    }
}

impl PartialEq for Contents {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.text() == other.text()
    }
}

impl Eq for Contents {}

impl fmt::Debug for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// A [`Document`] type as a value, so that a store can read files without knowing the games.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    pub read: fn(&str) -> Result<(Contents, Repairs), FormatError>,
}

impl Format {
    pub const fn of<D: Document>() -> Self {
        Self {
            name: D::NAME,
            read: |text| decode_repaired::<D>(text).map(|(it, fixes)| (Contents::of(it), fixes)),
        }
    }
}
