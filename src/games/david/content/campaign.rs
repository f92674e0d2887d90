//! The built-in levels, and the pages of the map that hold them.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::story::Story;
use super::{Level, Region};
use crate::data::LEVELS;
use crate::games::BuiltInLevels;

pub const LEVELS_A_PAGE: u32 = 6;
pub const PAGES: u32 = 3;
pub const LAST_LEVEL: u32 = LEVELS_A_PAGE * PAGES;

/// The name that a level file opens with.
pub const ROOT_NAME: &str = "DavidLevel";
pub static BUILT_IN: BuiltInLevels<Level> = BuiltInLevels::new("david", ROOT_NAME);
static STORIES: LazyLock<Stories> = LazyLock::new(|| LEVELS.parse("david/story.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stories {
    pages: [PageStory; PAGES as usize],
    ending: Story,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PageStory {
    title: String,
    story: Story,
}

/// Counted from 1.
pub fn level(number: u32) -> Option<&'static Arc<Level>> {
    BUILT_IN.level(number)
}

/// Where a win of `level` leads.
pub fn after(level: u32) -> u32 {
    (level + 1).min(LAST_LEVEL)
}

pub fn ending() -> &'static Story {
    &STORIES.ending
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
        &STORIES.pages[self.0 as usize].title
    }

    pub fn story(self) -> &'static Story {
        &STORIES.pages[self.0 as usize].story
    }

    pub fn region(self) -> Region {
        self.story().region
    }
}
