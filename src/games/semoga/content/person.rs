//! People, what they say, and what the hero may answer.

use serde::Deserialize;

use super::{Condition, Effect, ItemId, PersonId};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub sprite: String,
    /// The first that holds takes the place of `sprite`.
    #[serde(default)]
    pub looks: Vec<Guise>,
    /// What must hold for them to be there at all.
    #[serde(default)]
    pub when: Vec<Condition>,
    pub talks: Vec<Talk>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guise {
    pub when: Vec<Condition>,
    pub sprite: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    #[serde(default)]
    pub when: Vec<Condition>,
    pub say: Vec<Line>,
    /// Done whatever he answers, and if he walks away.
    #[serde(default)]
    pub then: Vec<Effect>,
    #[serde(default)]
    pub ask: Vec<DialogueAnswer>,
}

impl Talk {
    /// Whether it can move the story or a quest on.
    pub fn is_news(&self) -> bool {
        self.then.iter().any(Effect::lasts) || self.ask.iter().any(DialogueAnswer::lasts)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DialogueAnswer {
    pub words: String,
    #[serde(default)]
    pub say: Vec<Line>,
    #[serde(default)]
    pub then: Vec<Effect>,
}

impl DialogueAnswer {
    pub fn lasts(&self) -> bool {
        self.then.iter().any(Effect::lasts)
    }

    /// The gold that it brings, or if negative costs.
    pub fn gold(&self) -> i32 {
        self.then.iter().map(|effect| if let Effect::Gold(sum) = effect { *sum } else { 0 }).sum()
    }

    pub fn takes(&self) -> impl Iterator<Item = (ItemId, u32)> {
        self.then.iter().filter_map(|effect| match *effect {
            Effect::Take(item, count) => Some((item, count)),
            _ => None,
        })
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
