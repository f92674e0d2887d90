//! How much of the whole game has been done.

use super::Progress;
use crate::games::semoga::content::{CONTENT, TIERS, Thing};

/// So many of a kind are done, of so many.
pub struct DoneCount {
    pub name: &'static str,
    pub done: usize,
    pub all: usize,
    /// The percentage of the game that all of them are.
    worth: usize,
}

impl Progress {
    pub fn done_by_kind(&self) -> [DoneCount; 4] {
        let things = CONTENT.regions.values().flat_map(|region| &region.layout.placed);
        let finds = things
            .filter(|it| matches!(it.thing, Thing::Item(_) | Thing::Chest(..) | Thing::Gold(_)));
        let found = finds.clone().filter(|it| self.journal.taken.contains(&it.id)).count();
        [
            ("Materials", self.hero.materials() as usize, TIERS as usize, 35),
            ("Quests", self.journal.quests_done(), CONTENT.story.quests.len(), 30),
            ("Treasures", found, finds.count(), 30),
            ("The cure", self.is_cured().into(), 1, 5),
        ]
        .map(|(name, done, all, worth)| DoneCount { name, done, all, worth })
    }

    /// In hundredths, and 100 only when nothing is left. No choice puts it out of reach.
    pub fn completion(&self) -> u32 {
        let share = |it: &DoneCount| (it.worth * it.done * 100).checked_div(it.all).unwrap_or(0);
        (self.done_by_kind().iter().map(share).sum::<usize>() / 100) as u32
    }
}
