//! One kind of save, and how it is read from text and written as text.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::salvage::{Literals, Names, Salvage};

/// Plain game data that is kept between runs, as `(version: N, data: ...)` in `<NAME>.ron`.
pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    const NAME: &'static str;
    /// Starts at 1. Raise it with any change of shape, and teach [`Document::migrate`] the old one.
    const VERSION: u32;

    /// Fields that serde can do without, but that every release has written: a file that lacks one
    /// is damaged. Each name must occur only once in a file.
    const ALWAYS_WRITTEN: &[&str] = &[];

    /// Reads a file of an older `version`, as `old.read::<OldShape>().map(Self::from)`.
    fn migrate(_version: u32, _old: &mut Salvage) -> Option<Self> {
        None
    }

    /// Makes whatever was read fit today's game, at the least cost, with a note of each change.
    /// Any number may be zero and any text empty, where the file's was unreadable. A second repair
    /// must find nothing to do.
    fn repair(&mut self, _repairs: &mut Repairs) {}
}

/// What had to be changed in a document, for the player to read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repairs(Vec<String>);

impl Repairs {
    /// A short clause with no full stop, such as "slot 2 now starts in Embun".
    pub fn note(&mut self, change: impl Into<String>) {
        self.0.push(change.into());
    }

    /// `what` is such as "slot 2's HP". Not-a-number becomes the lower end.
    pub fn clamp<T>(&mut self, what: impl Display, value: &mut T, range: RangeInclusive<T>)
    where
        T: Copy + PartialOrd + Display,
    {
        if !range.contains(value) {
            let nearest = if *value > *range.end() { *range.end() } else { *range.start() };
            self.note(format!("{what} went from {value} to {nearest}"));
            *value = nearest;
        }
    }

    pub fn notes(&self) -> &[String] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Why nothing of a text can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is damaged")]
    Damaged,
    #[error("the file is from a newer version")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// As much of a document as `text` holds, migrated and repaired.
pub fn decode_repaired<D: Document>(text: &str) -> Result<(D, Repairs), FormatError> {
    let names = Names::of(text);
    let (mut document, mut repairs) = match parse_whole::<D>(text).filter(|_| !names.has_repeat) {
        Some(document) => (document, Repairs::default()),
        None => salvage(text)?,
    };
    // Otherwise the field may be there under another name, and that has been noted.
    if repairs.is_empty() {
        let absent = D::ALWAYS_WRITTEN.iter().filter(|field| names.count(field) == 0);
        absent.for_each(|field| repairs.note(format!("`{field}` was missing")));
    }
    document.repair(&mut repairs);

    Ok((document, repairs))
}

/// A document that needs no repair.
#[cfg(test)]
pub fn decode<D: Document>(text: &str) -> Result<D, String> {
    let (document, repairs) = decode_repaired(text).map_err(|error| error.to_string())?;
    if repairs.is_empty() { Ok(document) } else { Err(repairs.0.join("; ")) }
}

pub fn encode<D: Document>(document: &D) -> Result<String, ron::Error> {
    let layout = PrettyConfig::new().depth_limit(3).new_line("\n");
    let envelope = Envelope { version: D::VERSION, data: document };
    ron::ser::to_string_pretty(&envelope, layout).map(|text| text + "\n")
}

fn parse_whole<D: Document>(text: &str) -> Option<D> {
    let mut ron = ron::Deserializer::from_str(text).ok()?;
    let mut has_unknown_field = false;
    let Envelope { version, data } =
        serde_ignored::deserialize(&mut ron, |_| has_unknown_field = true).ok()?;
    (version == D::VERSION && !has_unknown_field && ron.end().is_ok()).then_some(data)
}

fn salvage<D: Document>(text: &str) -> Result<(D, Repairs), FormatError> {
    let stated = Salvage::of(text).ok_or(FormatError::Damaged)?.version();
    if stated > Some(D::VERSION) {
        return Err(FormatError::Newer);
    }
    let as_stated = match stated.and_then(|version| salvage_as(version, text)) {
        Some((document, repairs)) if repairs.is_empty() => return Ok((document, repairs)),
        damaged => damaged,
    };
    // The version may be what is wrong, if another makes more of the text, and at least half.
    let written = Literals::of(text);
    let kept = |(document, _): &(D, Repairs)| {
        written.shared(&Literals::of(&encode(document).unwrap_or_default())).len()
    };
    let others = (1..=D::VERSION).filter(|&version| Some(version) != stated);
    let others = others.filter_map(|version| salvage_as(version, text));
    let others = others.filter(|it| stated.is_none() || kept(it) * 2 >= written.len());
    others.chain(as_stated).max_by_key(kept).ok_or(FormatError::Damaged)
}

fn salvage_as<D: Document>(version: u32, text: &str) -> Option<(D, Repairs)> {
    let mut salvage = Salvage::of(text)?;
    let is_current = version == D::VERSION;
    let document = if is_current { salvage.read() } else { D::migrate(version, &mut salvage) }?;
    let is_as_stated = salvage.version() == Some(version);
    let mut repairs = Repairs(salvage.into_notes());
    if !is_as_stated {
        repairs.note(format!("it was read as version {version}"));
    } else if repairs.is_empty() && is_current {
        repairs.note("its punctuation was mended");
    }
    Some((document, repairs))
}
