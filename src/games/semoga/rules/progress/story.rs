//! Reads the story's conditions and carries out its effects.

use super::{Progress, QuestState};
use crate::games::semoga::content::{
    Ability, CONTENT, Condition, Effect, Goal, ItemId, PersonId, QuestId, Talk, WeaponClass,
};

/// A change in the hero's fortunes that the player is told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Gained(ItemId, u32),
    Gold(i64),
    Healed,
    Level(u32),
    Learnt(Ability),
    Rank(WeaponClass, usize),
    QuestStarted(QuestId),
    QuestMoved(QuestId),
    QuestDone(QuestId),
}

impl Progress {
    pub fn all_hold(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    pub fn holds(&self, condition: &Condition) -> bool {
        let state = |quest| self.journal.quests.get(&quest).copied();
        let is_active = |quest| matches!(state(quest), Some(QuestState::Active { .. }));
        match *condition {
            Condition::Flag(flag) => flag.is_some_and(|flag| self.journal.flags.contains(&flag)),
            Condition::Not(ref other) => !self.holds(other),
            Condition::Has(item, count) => self.hero.count(item) >= count,
            Condition::Materials(count) => self.hero.materials() >= count,
            Condition::Visited(region) => self.journal.visited.contains(&region),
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
    pub fn tally(&self, quest: QuestId) -> (u32, u32) {
        match (&quest.goal, self.journal.quests.get(&quest)) {
            (&Goal::Slay(_, count), Some(&QuestState::Active { slain })) => (slain, count),
            (Goal::Slay(..), _) => (0, 1),
            (&Goal::Bring(item, count), _) => (self.hero.count(item).min(count), count),
            (&Goal::Reach(Condition::Materials(count)), _) => {
                (self.hero.materials().min(count), count)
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

    /// What `person` would say now.
    pub fn talk_of(&self, person: PersonId) -> Option<&'static Talk> {
        person.entry().talks.iter().find(|talk| self.all_hold(&talk.when))
    }

    pub fn sprite_of(&self, person: PersonId) -> &'static str {
        self.talk_of(person).and_then(|talk| talk.sprite.as_ref()).unwrap_or(&person.entry().sprite)
    }

    /// Makes the change, if `effect` is one. Shops and scenes are the screens' to open.
    pub fn apply(&mut self, effect: Effect) -> Vec<Notice> {
        match effect {
            Effect::Set(flag) => _ = self.journal.flags.insert(flag),
            Effect::Ending => _ = self.journal.flags.insert(CONTENT.story.cured),
            Effect::Give(item, count) => return vec![self.receive(item, count)],
            Effect::Take(item, count) => self.hero.lose(item, count),
            Effect::Gold(change) => {
                let before = self.hero.gold;
                self.hero.gold = before.saturating_add_signed(change);
                return vec![Notice::Gold(i64::from(self.hero.gold) - i64::from(before))];
            }
            Effect::Heal => {
                self.hero.heal_fully();
                return vec![Notice::Healed];
            }
            Effect::Start(quest) if !self.journal.quests.contains_key(&quest) => {
                self.journal.quests.insert(quest, QuestState::Active { slain: 0 });
                return vec![Notice::QuestStarted(quest)];
            }
            Effect::Finish(quest) => return self.finish(quest),
            Effect::Start(_) | Effect::Shop(_) | Effect::Scene(_) => {}
        }
        Vec::new()
    }

    pub fn receive(&mut self, item: ItemId, count: u32) -> Notice {
        self.hero.gain(item, count);
        Notice::Gained(item, count)
    }

    /// `None` if he knew it already.
    pub fn learn(&mut self, ability: Ability) -> Option<Notice> {
        let known = self.hero.abilities;
        self.hero.abilities = known.with(ability);
        (!known.has(ability)).then_some(Notice::Learnt(ability))
    }

    pub fn earn_xp(&mut self, xp: u32) -> Option<Notice> {
        self.hero.earn_xp(xp).then_some(Notice::Level(self.hero.level))
    }

    fn finish(&mut self, quest: QuestId) -> Vec<Notice> {
        if self.journal.quests.insert(quest, QuestState::Done) == Some(QuestState::Done) {
            return Vec::new();
        }
        if let Goal::Bring(item, count) = quest.goal {
            self.hero.lose(item, count);
        }
        self.hero.earn_gold(quest.gold);
        let mut notices = vec![Notice::QuestDone(quest)];
        notices.extend(quest.items.iter().map(|&item| self.receive(item, 1)));
        notices.extend(self.earn_xp(quest.xp));
        notices
    }
}
