//! What the story asks of the hero's progress, and what it does to it.

use serde::{Deserialize, Deserializer};

use super::{FlagId, ItemId, QuestId, RegionId, SceneId, ShopId};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    /// `None` for one that nothing sets, as on a door that is to stay shut.
    Flag(#[serde(deserialize_with = "known_flag")] Option<FlagId>),
    Not(Box<Condition>),
    Has(ItemId, u32),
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
    Gold(i32),
    Heal,
    Start(QuestId),
    Finish(QuestId),
    Shop(ShopId),
    Scene(SceneId),
    Ending,
}
