//! The built-in levels, and the pages of the map that hold them.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::rules::{Level, Region};
use crate::data::{LEVELS, Source};

pub const LEVELS_A_PAGE: u32 = 6;
pub const PAGES: u32 = 3;
pub const LAST_LEVEL: u32 = LEVELS_A_PAGE * PAGES;

static BUILT_IN: LazyLock<Vec<Arc<Level>>> =
    LazyLock::new(|| sources().iter().map(|source| Arc::new(source.parse_builtin())).collect());
static BOOK: LazyLock<Book> = LazyLock::new(|| LEVELS.parse("david/story.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    pages: [Chapter; PAGES as usize],
    ending: Story,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    title: String,
    story: Story,
}

/// A cutscene.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub region: Region,
    pub shots: Vec<Shot>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// Who speaks; empty for the narrator.
    #[serde(default)]
    pub speaker: String,
    pub text: String,

    /// From back to front.
    pub cast: Vec<Actor>,
}

/// Someone who stands at `at` across the stage, from 0 to 1, or walks from there `to`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    pub part: Part,
    pub at: f32,
    #[serde(default)]
    pub to: Option<f32>,
    #[serde(default)]
    pub flipped: bool,
    /// How many pixels upstage.
    #[serde(default)]
    pub back: f32,
}

#[derive(Debug, Deserialize)]
pub enum Part {
    Sprite(String),
    WhirlingDavid,
    Goliath,
    FallenGoliath,
}

/// The level files in order. Their names start with their numbers.
pub fn sources() -> Vec<Source> {
    let is_numbered = |source: &Source| {
        source.name.rsplit('/').next().is_some_and(|name| name.starts_with(char::is_numeric))
    };
    LEVELS.list("david", ".ron").into_iter().filter(is_numbered).collect()
}

/// Counted from 1.
pub fn level(number: u32) -> Option<&'static Arc<Level>> {
    BUILT_IN.get(number.checked_sub(1)? as usize)
}

pub fn ending() -> &'static Story {
    &BOOK.ending
}

/// One that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page(u32);

impl Page {
    pub fn of(level: u32) -> Self {
        Self((level.saturating_sub(1) / LEVELS_A_PAGE).min(PAGES - 1))
    }

    /// Counted from 1.
    pub fn number(self) -> u32 {
        self.0 + 1
    }

    pub fn levels(self) -> RangeInclusive<u32> {
        self.0 * LEVELS_A_PAGE + 1..=self.number() * LEVELS_A_PAGE
    }

    pub fn title(self) -> &'static str {
        &BOOK.pages[self.0 as usize].title
    }

    pub fn story(self) -> &'static Story {
        &BOOK.pages[self.0 as usize].story
    }

    pub fn region(self) -> Region {
        self.story().region
    }
}
