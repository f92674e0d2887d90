//! Reads the story's conditions and carries out its effects.

use super::{Progress, QuestState};
use crate::games::semoga::content::{CONTENT, Condition, Effect, Goal, Person, Talk, WeaponClass};

/// A change in the hero's fortunes that the player is told of.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Gained(String, u32),
    Gold(i64),
    Healed,
    Level(u32),
    Rank(WeaponClass, usize),
    QuestStarted(&'static str),
    QuestMoved(&'static str),
    QuestDone(&'static str),
}

impl Progress {
    pub fn all_hold(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        let state = |quest: &str| self.journal.quests.get(quest).copied();
        let is_active = |quest| matches!(state(quest), Some(QuestState::Active { .. }));
        match condition {
            Condition::Flag(flag) => self.journal.flags.contains(flag),
            Condition::Not(other) => !self.holds(other),
            Condition::Has(item, count) => self.hero.count(item) >= *count,
            Condition::Materials(count) => self.hero.materials() >= *count,
            Condition::Visited(region) => self.journal.visited.contains(region),
            Condition::Unstarted(quest) => state(quest).is_none(),
            Condition::Active(quest) => is_active(quest),
            Condition::Ready(quest) => {
                let (done, needed) = self.tally(quest);
                is_active(quest) && done >= needed
            }
            Condition::Done(quest) => state(quest) == Some(QuestState::Done),
        }
    }

    /// How much of a quest's goal is met, and how much there is of it.
    pub fn tally(&self, quest: &str) -> (u32, u32) {
        let goal = CONTENT.story.quests.get(quest).map(|quest| &quest.goal);
        match (goal, self.journal.quests.get(quest)) {
            (Some(Goal::Slay(_, count)), Some(QuestState::Active { slain })) => (*slain, *count),
            (Some(Goal::Bring(item, count)), _) => (self.hero.count(item).min(*count), *count),
            (Some(Goal::Reach(Condition::Materials(count))), _) => {
                (self.hero.materials().min(*count), *count)
            }
            (Some(Goal::Reach(condition)), _) => (self.holds(condition).into(), 1),
            _ => (0, 1),
        }
    }

    /// Whether a quest under way still needs more of `item`.
    pub fn is_asked_for(&self, item: &str) -> bool {
        CONTENT.story.quests.iter().any(|(id, quest)| {
            matches!(self.journal.quests.get(id), Some(QuestState::Active { .. }))
                && matches!(&quest.goal, Goal::Bring(wanted, count)
                    if wanted == item && self.hero.count(item) < *count)
        })
    }

    /// What `person` would say now.
    pub fn talk_of(&self, person: &'static Person) -> Option<&'static Talk> {
        person.talks.iter().find(|talk| self.all_hold(&talk.when))
    }

    /// Makes the change, if `effect` is one. Shops and scenes are the screens' to open.
    pub fn apply(&mut self, effect: &'static Effect) -> Vec<Notice> {
        match effect {
            Effect::Set(flag) => drop(self.journal.flags.insert(flag.clone())),
            Effect::Give(item, count) => return vec![self.receive(item, *count)],
            Effect::Take(item, count) => self.hero.lose(item, *count),
            Effect::Gold(change) => {
                let before = self.hero.gold;
                self.hero.gold = before.saturating_add_signed(*change);
                return vec![Notice::Gold(i64::from(self.hero.gold) - i64::from(before))];
            }
            Effect::Heal => {
                self.hero.heal_fully();
                return vec![Notice::Healed];
            }
            Effect::Start(quest) if !self.journal.quests.contains_key(quest) => {
                self.journal.quests.insert(quest.clone(), QuestState::Active { slain: 0 });
                return vec![Notice::QuestStarted(quest)];
            }
            Effect::Finish(quest) => return self.finish(quest),
            Effect::Start(_) | Effect::Shop(_) | Effect::Scene(_) | Effect::Ending => {}
        }
        Vec::new()
    }

    pub fn receive(&mut self, item: &str, count: u32) -> Notice {
        self.hero.gain(item, count);
        Notice::Gained(item.to_owned(), count)
    }

    pub fn earn_xp(&mut self, xp: u32) -> Option<Notice> {
        self.hero.earn_xp(xp).then_some(Notice::Level(self.hero.level))
    }

    fn finish(&mut self, id: &'static str) -> Vec<Notice> {
        let before = self.journal.quests.insert(id.to_owned(), QuestState::Done);
        let unpaid = CONTENT.story.quests.get(id).filter(|_| before != Some(QuestState::Done));
        let Some(quest) = unpaid else { return Vec::new() };
        if let Goal::Bring(item, count) = &quest.goal {
            self.hero.lose(item, *count);
        }
        self.hero.earn_gold(quest.gold);
        let mut notices = vec![Notice::QuestDone(id)];
        notices.extend(quest.items.iter().map(|item| self.receive(item, 1)));
        notices.extend(self.earn_xp(quest.xp));
        notices
    }
}
