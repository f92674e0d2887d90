//! Where the hero has been and what he has done.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::games::semoga::content::{CONTENT, FlagId, Goal, MonsterId, QuestId, RegionId};
use crate::time::Ticks;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub checkpoint: Checkpoint,
    pub played: Ticks,
    pub deaths: u32,
    pub flags: BTreeSet<FlagId>,
    pub visited: BTreeSet<RegionId>,
    pub quests: BTreeMap<QuestId, QuestState>,
    /// The tiles of the coins, chests and items already taken, by region.
    pub found: BTreeMap<String, BTreeSet<(i32, i32)>>,
}

/// Where the hero comes back to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    pub fn has_found(&self, region: &str, tile: IVec2) -> bool {
        self.found.get(region).is_some_and(|tiles| tiles.contains(&tile.into()))
    }

    pub fn mark_found(&mut self, region: &str, tile: IVec2) {
        self.found.entry(region.to_owned()).or_default().insert(tile.into());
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
