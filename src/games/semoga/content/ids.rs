//! Typed ids. Files, saves and the state write one as text; reading that text fails unless the
//! built-in data has such an entry, so an id in hand always stands for something.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::{LEVELS, Source};

/// Entries name each other in circles, so all their keys are read before any of their values.
type Keys = BTreeMap<String, IgnoredAny>;

#[derive(Default, Deserialize)]
#[serde(rename = "SemogaChapter", default)]
struct ChapterKeys {
    flags: BTreeSet<String>,
    people: Keys,
    quests: Keys,
    scenes: Keys,
}

/// Those of one kind, from every chapter, in order.
fn story_keys(kind: fn(&ChapterKeys) -> Vec<&String>) -> impl Iterator<Item = String> {
    static CHAPTERS: LazyLock<Vec<ChapterKeys>> =
        LazyLock::new(|| chapter_files().iter().map(Source::parse_builtin).collect());
    CHAPTERS.iter().flat_map(kind).collect::<BTreeSet<_>>().into_iter().cloned()
}

pub fn chapter_files() -> Vec<Source> {
    LEVELS.list("semoga/story", ".ron")
}

fn keys_of(file: &str) -> impl Iterator<Item = String> {
    LEVELS.parse::<Keys>(file).into_keys()
}

pub fn region_files() -> Vec<Source> {
    LEVELS.list("semoga/regions", ".ron")
}

/// A region's id is the name of its file.
pub fn stem(source: &Source) -> String {
    std::path::Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy().into()
}

fn find(sort: &str, texts: &[String], text: &str) -> Result<usize, String> {
    texts.iter().position(|known| known == text).ok_or_else(|| {
        let likeness = |known: &&String| (strsim::jaro(known, text) * 100.0) as u32;
        let nearest = texts.iter().max_by_key(likeness).map_or("", String::as_str);
        format!("there is no {sort} `{text}`; the nearest is `{nearest}`")
    })
}

macro_rules! typed_ids {
    ($($id:ident, $sort:literal, $texts:expr;)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $id(u16);

        impl $id {
            fn texts() -> &'static [String] {
                static TEXTS: LazyLock<Vec<String>> = LazyLock::new(|| $texts.collect());
                &TEXTS
            }

            pub fn as_str(self) -> &'static str {
                &Self::texts()[usize::from(self.0)]
            }
        }

        impl FromStr for $id {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                find($sort, Self::texts(), text).map(|index| Self(index as u16))
            }
        }

        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl Serialize for $id {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.as_str())
            }
        }

        impl fmt::Debug for $id {
            fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
                to.write_str(self.as_str())
            }
        }
    )*};
}

typed_ids! {
    AttackId, "attack", keys_of("semoga/attacks.ron");
    BossId, "boss", keys_of("semoga/bosses.ron");
    FlagId, "flag", story_keys(|it| it.flags.iter().collect());
    ItemId, "item", keys_of("semoga/items.ron");
    MonsterId, "monster", keys_of("semoga/monsters.ron");
    PersonId, "person", story_keys(|it| it.people.keys().collect());
    QuestId, "quest", story_keys(|it| it.quests.keys().collect());
    RegionId, "region", region_files().iter().map(stem);
    SceneId, "scene", story_keys(|it| it.scenes.keys().collect());
    ShopId, "shop", keys_of("semoga/shops.ron");
}

/// A coin, chest or item of a map: the `nth` from the left that is written as `letter`. It stays
/// the same when the thing is moved, or what it holds is changed. As text, `forest:$:17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FindId {
    /// `None` for one that is not built in.
    pub region: Option<RegionId>,
    pub letter: char,
    pub nth: usize,
}

impl FromStr for FindId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [region, letter, nth] = text.split(':').collect::<Vec<_>>()[..] else { return Err(()) };
        let (letter, nth) = letter.parse().ok().zip(nth.parse().ok()).ok_or(())?;
        Ok(Self { region: region.parse().ok(), letter, nth })
    }
}

impl Serialize for FindId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let region = self.region.map_or("", RegionId::as_str);
        to.collect_str(&format_args!("{region}:{}:{}", self.letter, self.nth))
    }
}
