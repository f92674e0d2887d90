//! The story: its chapters, and the quests, clues and scenes in them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{
    Condition, FlagId, ItemId, MonsterId, Person, PersonId, QuestId, RegionId, SceneId, Weather,
    ids,
};
use crate::data::LEVELS;
use crate::gfx::Backdrop;

#[derive(Debug, Deserialize)]
#[serde(rename = "SemogaStory", deny_unknown_fields)]
pub struct Story {
    /// Where a new game starts.
    pub home: RegionId,
    pub title: SceneId,
    pub opening: SceneId,
    pub ending: SceneId,
    /// The flag that the ending sets.
    pub cured: FlagId,
    /// The credits: these lines, those of the farewells that hold, and the thanks.
    pub credits: Vec<String>,
    pub farewells: Vec<ConditionalText>,
    pub thanks: Vec<String>,
    /// What earns those achievements that the story decides.
    pub achievements: BTreeMap<String, Vec<Condition>>,
    #[serde(skip)]
    pub people: BTreeMap<PersonId, Person>,
    #[serde(skip)]
    pub quests: BTreeMap<QuestId, Quest>,
    #[serde(skip)]
    pub scenes: BTreeMap<SceneId, CutsceneScript>,
    /// Of where each material lies.
    #[serde(skip)]
    pub clues: BTreeMap<ItemId, Vec<ConditionalText>>,
}

/// One file's share of the story.
#[derive(Default, Deserialize)]
#[serde(rename = "SemogaChapter", default, deny_unknown_fields)]
struct Chapter {
    #[serde(rename = "flags")]
    _flags: IgnoredAny,
    people: BTreeMap<PersonId, Person>,
    quests: BTreeMap<QuestId, Quest>,
    scenes: BTreeMap<SceneId, CutsceneScript>,
    clues: BTreeMap<ItemId, Vec<ConditionalText>>,
}

impl Story {
    pub fn load() -> Self {
        let mut story: Self = LEVELS.parse("semoga/story.ron");
        for file in ids::chapter_files() {
            let chapter: Chapter = file.parse_builtin();
            story.people.extend(chapter.people);
            story.quests.extend(chapter.quests);
            story.scenes.extend(chapter.scenes);
            story.clues.extend(chapter.clues);
        }
        story
    }
}

/// Words that are shown while their conditions hold. So a save keeps none, and an old one has them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConditionalText {
    pub when: Vec<Condition>,
    /// Who said it.
    #[serde(default)]
    pub by: Option<PersonId>,
    pub words: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub title: String,
    pub about: String,
    pub goal: Goal,
    #[serde(default)]
    pub xp: u32,
    #[serde(default)]
    pub gold: u32,
    #[serde(default)]
    pub items: Vec<ItemId>,
    /// What he has found out, and what he chose.
    #[serde(default)]
    pub notes: Vec<ConditionalText>,
}

impl Quest {
    /// Its experience and gold in words, if it brings any.
    pub fn pay(&self) -> Option<String> {
        let parts = [(self.xp, "xp"), (self.gold, "gold")].into_iter().filter(|&(sum, _)| sum > 0);
        parts
            .map(|(sum, unit)| format!("{sum} {unit}"))
            .reduce(|all, part| format!("{all}, {part}"))
    }
}

#[derive(Debug, Deserialize)]
pub enum Goal {
    Slay(MonsterId, u32),
    Bring(ItemId, u32),
    Reach(Condition),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CutsceneScript {
    pub music: String,
    pub pages: Vec<Page>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    #[serde(default)]
    pub when: Vec<Condition>,
    /// The region whose backdrop and ground it shows.
    pub place: RegionId,
    /// These two take the place of the region's own.
    #[serde(default)]
    pub backdrop: Option<Backdrop>,
    #[serde(default)]
    pub weather: Option<Weather>,
    /// Sprites, with pixels right of the middle and above the ground.
    #[serde(default)]
    pub props: Vec<(String, i32, i32)>,
    #[serde(default)]
    pub text: String,
}
