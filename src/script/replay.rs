//! A stored run: its start and its commands, packed. Only its game can read them.

use std::fmt;
use std::hash::Hasher;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::data::Date;

const MAX_UNPACKED_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// Of the Glyphcade that made it.
    pub version: String,
    /// Of the rules after the last command. Other rules give another.
    pub checksum: u64,
    /// The day whose challenge this was.
    pub daily: Option<Date>,
    /// RON, deflated, in base 64.
    packed: String,
}

/// Follows from a replay's contents. It fits a signed 64-bit column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReplayId(pub u64);

impl Replay {
    /// A larger one isn't kept.
    pub const MAX_BYTES: usize = 128 << 10;

    pub fn pack(run: &impl Serialize, checksum: u64) -> Option<Self> {
        let (text, mut bytes) = (ron::to_string(run).ok()?, Vec::new());
        DeflateEncoder::new(text.as_bytes(), Compression::default())
            .read_to_end(&mut bytes)
            .ok()?;
        let packed = BASE64_STANDARD_NO_PAD.encode(bytes);
        let version = env!("CARGO_PKG_VERSION").to_owned();
        (packed.len() <= Self::MAX_BYTES).then_some(Self { version, checksum, daily: None, packed })
    }

    /// `None` if it is damaged, or holds another shape.
    pub fn unpack<T: DeserializeOwned>(&self) -> Option<T> {
        let (bytes, mut text) = (BASE64_STANDARD_NO_PAD.decode(&self.packed).ok()?, String::new());
        DeflateDecoder::new(&bytes[..]).take(MAX_UNPACKED_BYTES).read_to_string(&mut text).ok()?;
        ron::from_str(&text).ok()
    }

    pub fn size(&self) -> usize {
        self.packed.len()
    }

    pub fn id(&self) -> ReplayId {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.to_string().as_bytes());
        ReplayId(hasher.finish() >> 1)
    }
}

/// One line of JSON.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
