//! Lists of content that are data, such as gear and perks, and the ids of their entries.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::OnceLock;

use serde::de::{self, DeserializeOwned, EnumAccess, VariantAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::LEVELS;

/// What a file of `levels/royale/` is a list of.
pub trait Listed: DeserializeOwned + Sized + 'static {
    /// For messages: "gear", "perk".
    const NOUN: &str;

    fn catalog() -> &'static Catalog<Self>;

    /// What saves, messages and other files call this entry.
    fn key(&self) -> &str;
}

pub struct Catalog<T> {
    file: &'static str,
    entries: OnceLock<Vec<T>>,
    keys: OnceLock<Vec<&'static str>>,
}

impl<T: Listed> Catalog<T> {
    pub const fn new(file: &'static str) -> Self {
        Self { file, entries: OnceLock::new(), keys: OnceLock::new() }
    }

    fn entries(&self) -> &[T] {
        self.entries.get_or_init(|| LEVELS.parse(self.file))
    }

    fn keys(&'static self) -> &'static [&'static str] {
        self.keys.get_or_init(|| self.entries().iter().map(T::key).collect())
    }
}

/// The id of an entry, which leads straight to it. It is written as its key.
pub struct CatalogId<T: 'static>(pub &'static T);

impl<T: Listed> CatalogId<T> {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        T::catalog().entries().iter().map(Self)
    }

    pub fn find(key: &str) -> Option<Self> {
        Self::all().find(|entry| entry.key() == key)
    }

    pub fn key(self) -> &'static str {
        self.0.key()
    }

    /// Its place in its file.
    pub fn index(self) -> usize {
        Self::all().position(|entry| entry == self).unwrap_or(0)
    }
}

impl<T> Clone for CatalogId<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for CatalogId<T> {}

impl<T> PartialEq for CatalogId<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for CatalogId<T> {}

impl<T> Deref for CatalogId<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: Listed> fmt::Debug for CatalogId<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.key())
    }
}

impl<T: Listed> Serialize for CatalogId<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant(T::NOUN, 0, self.0.key())
    }
}

impl<'de, T: Listed> Deserialize<'de> for CatalogId<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum(T::NOUN, T::catalog().keys(), ByKey(PhantomData))
    }
}

/// Reads a key as if the entries were an enum's variants.
struct ByKey<T>(PhantomData<T>);

impl<'de, T: Listed> de::Visitor<'de> for ByKey<T> {
    type Value = CatalogId<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the name of some {}", T::NOUN)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Self::Value, A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Name {
            Any(String),
        }
        let (Name::Any(key), variant) = data.variant()?;
        variant.unit_variant()?;
        let unknown = || de::Error::custom(format!("there is no {} called `{key}`", T::NOUN));
        CatalogId::find(&key).ok_or_else(unknown)
    }
}

/// Some of the first 64 entries of a catalog, in its order. It is written as a list of keys.
pub struct CatalogSet<T>(u64, PhantomData<fn() -> T>);

impl<T: Listed> CatalogSet<T> {
    pub fn iter(self) -> impl Iterator<Item = CatalogId<T>> + Clone {
        let places = (0..u64::BITS - self.0.leading_zeros()).zip(CatalogId::all());
        places.filter(move |(place, _)| self.0 >> place & 1 == 1).map(|(_, entry)| entry)
    }

    pub fn has(self, entry: CatalogId<T>) -> bool {
        self.0 & Self::bit(entry) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn toggle(&mut self, entry: CatalogId<T>) {
        self.0 ^= Self::bit(entry);
    }

    /// This, and `more`.
    pub fn with(self, more: impl IntoIterator<Item = CatalogId<T>>) -> Self {
        Self(more.into_iter().fold(self.0, |bits, entry| bits | Self::bit(entry)), PhantomData)
    }

    fn bit(entry: CatalogId<T>) -> u64 {
        1_u64.checked_shl(entry.index() as u32).unwrap_or(0)
    }
}

impl<T: Listed> FromIterator<CatalogId<T>> for CatalogSet<T> {
    fn from_iter<I: IntoIterator<Item = CatalogId<T>>>(entries: I) -> Self {
        Self::default().with(entries)
    }
}

impl<T> Default for CatalogSet<T> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<T> Clone for CatalogSet<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for CatalogSet<T> {}

impl<T> PartialEq for CatalogSet<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for CatalogSet<T> {}

impl<T: Listed> fmt::Debug for CatalogSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Listed> Serialize for CatalogSet<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Listed> Deserialize<'de> for CatalogSet<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

/// Makes a type with a `key` the entries of a file.
macro_rules! listed_in {
    ($entry:ty, $noun:literal, $file:literal, $key:ident) => {
        impl $crate::games::royale::content::catalog::Listed for $entry {
            const NOUN: &str = $noun;

            fn catalog() -> &'static $crate::games::royale::content::catalog::Catalog<Self> {
                use $crate::games::royale::content::catalog::Catalog;
                static CATALOG: Catalog<$entry> = Catalog::new($file);
                &CATALOG
            }

            fn key(&self) -> &str {
                &self.$key
            }
        }
    };
}
pub(super) use listed_in;
