//! People and what they say, quests and scenes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{
    Condition, Effect, FlagId, ItemId, MonsterId, PersonId, QuestId, RegionId, SceneId, Weather,
};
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
    #[serde(rename = "flags")]
    _flags: IgnoredAny,
    pub people: BTreeMap<PersonId, Person>,
    pub quests: BTreeMap<QuestId, Quest>,
    pub scenes: BTreeMap<SceneId, Cutscene>,
    pub credits: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub sprite: String,
    /// What must hold for them to be there at all.
    #[serde(default)]
    pub when: Vec<Condition>,
    pub talks: Vec<Talk>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    #[serde(default)]
    pub when: Vec<Condition>,
    /// How the person looks while this is what they have to say, if not as usual.
    #[serde(default)]
    pub sprite: Option<String>,
    pub say: Vec<Line>,
    #[serde(default)]
    pub then: Vec<Effect>,
}

impl Talk {
    /// Whether hearing it moves the story or a quest on.
    pub fn is_news(&self) -> bool {
        self.then.iter().any(|effect| !matches!(effect, Effect::Shop(_) | Effect::Heal))
    }
}

#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct Line {
    pub speaker: Talker,
    pub words: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Talker {
    /// Whoever the hero came to talk to.
    Host,
    Hero,
    Other(PersonId),
}

impl From<String> for Line {
    fn from(line: String) -> Self {
        let named = line.split_once(": ").and_then(|(id, words)| {
            let speaker = if id == "hero" { Talker::Hero } else { Talker::Other(id.parse().ok()?) };
            Some(Self { speaker, words: words.to_owned() })
        });
        named.unwrap_or(Self { speaker: Talker::Host, words: line })
    }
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
pub struct Cutscene {
    pub music: String,
    pub pages: Vec<Page>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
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
