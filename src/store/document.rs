//! One save file's contents, and how they are written as text.

use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Plain game data that is kept between runs, as `(version: N, data: ...)` in `<NAME>.ron`.
pub trait Document: Default + Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    /// Starts at 1. Raise it with any change of shape, and teach [`Document::migrate`] the old one.
    const VERSION: u32;

    /// Reads the `data` of an older `version`.
    fn migrate(version: u32, _data: &RawValue) -> Result<Self, FormatError> {
        Err(FormatError::Damaged(format!("there was never a version {version}")))
    }

    /// Refuses values that parse but that the game can't have written.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it comes from a newer Glyphcade (format {0})")]
    Newer(u32),
}

/// A [`Document`] type as a value, so that a store can check files without knowing the games.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub name: &'static str,
    pub check: fn(&str) -> Result<(), FormatError>,
}

impl Format {
    pub const fn of<D: Document>() -> Self {
        Self { name: D::NAME, check: |text| decode::<D>(text).map(drop) }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// All that a later version's file is promised to have.
#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

pub fn decode<D: Document>(text: &str) -> Result<D, FormatError> {
    let damaged = |error: ron::error::SpannedError| FormatError::Damaged(error.to_string());
    let text = text.trim_start_matches('\u{feff}');
    let Envelope::<&RawValue> { version, data } =
        ron::from_str(text).map_err(|error| match ron::from_str(text) {
            Ok(Stamp { version }) if version > D::VERSION => FormatError::Newer(version),
            _ => damaged(error),
        })?;
    let document = match version.cmp(&D::VERSION) {
        std::cmp::Ordering::Greater => return Err(FormatError::Newer(version)),
        std::cmp::Ordering::Equal => data.into_rust().map_err(damaged)?,
        std::cmp::Ordering::Less => D::migrate(version, data)?,
    };
    document.validate().map_err(FormatError::Damaged)?;
    Ok(document)
}

pub fn encode<D: Document>(document: &D) -> Result<String, FormatError> {
    let layout = PrettyConfig::new().depth_limit(3).new_line("\n");
    ron::ser::to_string_pretty(&Envelope { version: D::VERSION, data: document }, layout)
        .map(|text| text + "\n")
        .map_err(|error| FormatError::Damaged(error.to_string()))
}
