//! The built-in levels, the pages of the map, and the roads between its camps.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use glam::IVec2;
use serde::Deserialize;

use super::story::Story;
use super::{Landscape, Level, RangePlan};
use crate::data::LEVELS;
use crate::games::BuiltInLevels;

const LEVELS_A_PAGE: u32 = 6;
pub const PAGES: u32 = 3;
/// Goliath's. The side camps are numbered on from it.
pub const LAST_LEVEL: u32 = LEVELS_A_PAGE * PAGES;
pub const LEVEL_COUNT: u32 = LAST_LEVEL + 6;

/// The name that a level file opens with.
pub const ROOT_NAME: &str = "DavidLevel";
pub static BUILT_IN: BuiltInLevels<Level> = BuiltInLevels::new("david", ROOT_NAME);
static STORIES: LazyLock<Stories> = LazyLock::new(|| LEVELS.parse("david/story.ron"));
static MAP: LazyLock<[Vec<MapCamp>; PAGES as usize]> =
    LazyLock::new(|| LEVELS.parse("david/map.ron"));
static RANGE: LazyLock<RangeFile> = LazyLock::new(|| LEVELS.parse("david/range.ron"));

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RangeFile {
    level: Level,
    plan: RangePlan,
    /// The title, hint and guide of the range without its clock.
    practice: (String, String, f32),
}

/// A camp's place on the map.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapCamp {
    pub level: u32,
    /// Columns across an 80-column page, and rows up it.
    pub at: IVec2,
    /// The camps that a win here opens.
    #[serde(default)]
    pub to: Vec<u32>,
    /// The stars that a side camp asks for as well.
    #[serde(default)]
    pub stars: usize,
}

/// Counted from 1.
pub fn level(number: u32) -> Option<&'static Arc<Level>> {
    BUILT_IN.level(number)
}

pub fn is_side_camp(level: u32) -> bool {
    level > LAST_LEVEL
}

/// From the left of the first page to the right of the last.
pub fn stops() -> impl DoubleEndedIterator<Item = &'static MapCamp> {
    MAP.iter().flatten()
}

pub fn stop(level: u32) -> Option<&'static MapCamp> {
    stops().find(|stop| stop.level == level)
}

/// The camps from which a road leads to `level`.
pub fn before(level: u32) -> impl Iterator<Item = u32> {
    stops().filter(move |stop| stop.to.contains(&level)).map(|stop| stop.level)
}

pub fn ending() -> &'static Story {
    &STORIES.ending
}

pub fn timed_range() -> Level {
    Level { range: Some(RANGE.plan.clone()), ..RANGE.level.clone() }
}

pub fn practice_range() -> Level {
    let (title, hint, guide) = RANGE.practice.clone();
    let range = Some(RangePlan { seconds: None, ..RANGE.plan.clone() });
    Level { title, hint, guide, range, ..RANGE.level.clone() }
}

/// One that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MapPage(u32);

impl MapPage {
    pub fn of(level: u32) -> Self {
        let page = MAP.iter().position(|page| page.iter().any(|stop| stop.level == level));
        Self(page.unwrap_or(0) as u32)
    }

    /// Counted from 1.
    pub fn number(self) -> u32 {
        self.0 + 1
    }

    /// Those of its main road.
    pub fn levels(self) -> RangeInclusive<u32> {
        self.0 * LEVELS_A_PAGE + 1..=self.number() * LEVELS_A_PAGE
    }

    pub fn stops(self) -> &'static [MapCamp] {
        &MAP[self.0 as usize]
    }

    pub fn title(self) -> &'static str {
        &STORIES.pages[self.0 as usize].title
    }

    pub fn story(self) -> &'static Story {
        &STORIES.pages[self.0 as usize].story
    }

    pub fn region(self) -> Landscape {
        self.story().region
    }
}
