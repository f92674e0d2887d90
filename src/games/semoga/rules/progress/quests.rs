//! What the quest log reads: how far each quest has come, and the notes and clues so far.

use super::{Progress, QuestState};
use crate::games::semoga::content::{CONTENT, Condition, ConditionalText, Goal, ItemId, QuestId};

impl Progress {
    /// How much of a quest's goal is met, and how much there is of it.
    pub fn tally(&self, quest: QuestId) -> (u32, u32) {
        match (&quest.goal, self.journal.quests.get(&quest)) {
            (&Goal::Slay(_, count), Some(&QuestState::Active { slain })) => (slain, count),
            (Goal::Slay(..), _) => (0, 1),
            (&Goal::Bring(item, count), _) => (self.hero.count(item).min(count), count),
            (&Goal::Reach(Condition::Materials(count)), _) => {
                (self.hero.materials().min(count), count)
            }
            (Goal::Reach(Condition::All(steps)), _) => {
                (steps.iter().filter(|step| self.holds(step)).count() as u32, steps.len() as u32)
            }
            (Goal::Reach(condition), _) => (self.holds(condition).into(), 1),
        }
    }

    /// A word on how far a quest has come.
    pub fn standing_in(&self, quest: QuestId) -> String {
        match self.tally(quest) {
            _ if self.holds(&Condition::Done(quest)) => "✓".to_owned(),
            (done, needed) if done >= needed => "ready".to_owned(),
            (done, needed) => format!("{done}/{needed}"),
        }
    }

    /// Those that are ready first.
    pub fn quests_under_way(&self) -> Vec<QuestId> {
        let mut quests = Vec::from_iter(self.journal.quests.keys().copied());
        quests.retain(|&quest| self.holds(&Condition::Active(quest)));
        quests.sort_by_key(|&quest| !self.holds(&Condition::Ready(quest)));
        quests
    }

    /// Whether a quest under way still needs more of `item`.
    pub fn is_asked_for(&self, item: ItemId) -> bool {
        self.journal.quests.iter().any(|(quest, &state)| {
            state != QuestState::Done
                && matches!(quest.goal, Goal::Bring(wanted, count)
                    if wanted == item && self.hero.count(item) < count)
        })
    }

    /// Those of `notes` that hold now.
    pub fn known<'n>(&self, notes: &'n [ConditionalText]) -> Vec<&'n ConditionalText> {
        notes.iter().filter(|note| self.all_hold(&note.when)).collect()
    }

    pub fn clues_to(&self, material: ItemId) -> Vec<&'static ConditionalText> {
        self.known(CONTENT.story.clues.get(&material).map_or(&[], Vec::as_slice))
    }
}
