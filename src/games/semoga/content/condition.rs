//! What the story asks of the hero's progress, and what it does to it.

use serde::{Deserialize, Deserializer};

use super::{Ability, FlagId, ItemId, QuestId, RegionId, SceneId, ShopId};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    /// `None` for one that nothing sets, as on a door that is to stay shut.
    Flag(#[serde(deserialize_with = "known_flag")] Option<FlagId>),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Has(ItemId, u32),
    Knows(Ability),
    Materials(u32),
    Visited(RegionId),
    Unstarted(QuestId),
    Active(QuestId),
    /// Active, with its goal met.
    Ready(QuestId),
    Done(QuestId),
}

fn known_flag<'de, D: Deserializer<'de>>(from: D) -> Result<Option<FlagId>, D::Error> {
    Ok(String::deserialize(from)?.parse().ok())
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Effect {
    Set(FlagId),
    Give(ItemId, u32),
    Take(ItemId, u32),
    /// Takes all that he has, which may be none.
    Discard(ItemId),
    Gold(i32),
    Heal,
    Learn(Ability),
    Start(QuestId),
    Finish(QuestId),
    Shop(ShopId),
    Scene(SceneId),
    Ending,
}

impl Effect {
    /// Whether it moves the story or a quest on.
    pub fn lasts(&self) -> bool {
        !matches!(self, Self::Shop(_) | Self::Heal)
    }
}
