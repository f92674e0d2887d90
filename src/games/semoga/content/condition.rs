//! What the story asks of the hero's progress, and what it does to it.

use serde::Deserialize;

use super::{FlagId, ItemId, QuestId, RegionId, SceneId, ShopId};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    Flag(FlagId),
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
