//! Where the hero has been and what he has done.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::Explored;
use crate::games::semoga::content::{
    CONTENT, FindId, FlagId, Goal, ItemId, MonsterId, QuestId, RegionId, SceneId,
};
use crate::time::Ticks;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Journal {
    pub checkpoint: Checkpoint,
    pub played: Ticks,
    pub deaths: u32,
    pub flags: BTreeSet<FlagId>,
    pub visited: BTreeSet<RegionId>,
    pub quests: BTreeMap<QuestId, QuestState>,
    /// Finds, and the switches that stay thrown.
    pub taken: BTreeSet<FindId>,
    /// By the name of a wild region's file.
    pub seen: BTreeMap<String, Explored>,
    /// That of a beaten boss, until it has begun.
    pub scene_due: Option<SceneId>,
    /// How long he has had each thing that can spoil.
    pub perishing: BTreeMap<ItemId, Ticks>,
    /// The hero was given by `--level`, so he is never ranked.
    pub head_start: bool,
}

/// Where the hero comes back to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Checkpoint {
    pub region: RegionId,
    /// `None` for the region's start.
    pub tile: Option<IVec2>,
}

impl Default for Checkpoint {
    fn default() -> Self {
        Self { region: CONTENT.story.home, tile: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestState {
    Active { slain: u32 },
    Done,
}

impl Journal {
    pub fn count_death(&mut self) {
        self.deaths = self.deaths.saturating_add(1);
    }

    pub fn quests_done(&self) -> usize {
        self.quests.values().filter(|&&state| state == QuestState::Done).count()
    }

    /// Counts a kill for the quests that ask for it, and gives back the one that it moved on.
    pub fn count_kill(&mut self, monster: MonsterId) -> Option<QuestId> {
        let mut moved = None;
        for (&quest, state) in &mut self.quests {
            if let (&Goal::Slay(wanted, count), QuestState::Active { slain }) = (&quest.goal, state)
                && wanted == monster
                && *slain < count
            {
                *slain += 1;
                moved = Some(quest);
            }
        }
        moved
    }
}
