//! People and what they say, quests and scenes.

use serde::Deserialize;

use super::{Table, Weather};
use crate::gfx::Backdrop;

#[derive(Debug, Deserialize)]
#[serde(rename = "SemogaStory", deny_unknown_fields)]
pub struct Story {
    pub people: Table<Person>,
    pub quests: Table<Quest>,
    pub scenes: Table<Cutscene>,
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
    pub say: Vec<String>,
    #[serde(default)]
    pub then: Vec<Effect>,
}

impl Talk {
    /// Whether hearing it moves the story or a quest on.
    pub fn is_news(&self) -> bool {
        self.then.iter().any(|effect| !matches!(effect, Effect::Shop(_) | Effect::Heal))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    Flag(String),
    Not(Box<Condition>),
    Has(String, u32),
    Materials(u32),
    Visited(String),
    Unstarted(String),
    Active(String),
    /// Active, with its goal met.
    Ready(String),
    Done(String),
}

#[derive(Debug, PartialEq, Deserialize)]
pub enum Effect {
    Set(String),
    Give(String, u32),
    Take(String, u32),
    Gold(i32),
    Heal,
    Start(String),
    Finish(String),
    Shop(String),
    Scene(String),
    Ending,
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
    pub items: Vec<String>,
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
    Slay(String, u32),
    Bring(String, u32),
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
    pub place: String,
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
