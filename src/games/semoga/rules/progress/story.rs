//! Reads the story's conditions and carries out its effects.

use glam::IVec2;

use super::{Progress, QuestState};
use crate::games::semoga::content::{
    Ability, CONTENT, Condition, DialogueAnswer, Effect, Goal, ItemId, PersonId, QuestId, Region,
    Talk, Thing, WeaponClass,
};
use crate::time::Ticks;

/// A change in the hero's fortunes that the player is told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FortuneChange {
    Gained(ItemId, u32),
    Gold(i64),
    Healed,
    Level(u32),
    Learnt(Ability),
    Rank(WeaponClass, usize),
    QuestStarted(QuestId),
    QuestMoved(QuestId),
    QuestDone(QuestId),
    /// The quest log has more to say of this quest.
    Noted(QuestId),
    Clue(ItemId),
    /// Something that he carries keeps for so many seconds more.
    Perishing(u32),
    /// The one has become the other.
    Spoilt(ItemId, ItemId),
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
            Condition::All(ref all) => self.all_hold(all),
            Condition::Any(ref any) => any.iter().any(|other| self.holds(other)),
            Condition::Knows(ability) => self.hero.abilities.has(ability),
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

    /// What `person` would say now.
    pub fn talk_of(&self, person: PersonId) -> Option<&'static Talk> {
        person.entry().talks.iter().find(|talk| self.all_hold(&talk.when))
    }

    pub fn sprite_of(&self, person: PersonId) -> &'static str {
        let look = person.entry().looks.iter().find(|look| self.all_hold(&look.when));
        look.map_or(&person.entry().sprite, |look| &look.sprite)
    }

    /// Whether `person` is there, and can move the story or a quest on.
    pub fn has_news(&self, person: PersonId) -> bool {
        self.all_hold(&person.when) && self.talk_of(person).is_some_and(Talk::is_news)
    }

    /// Whether it is a person with news, or the door to a room that has one.
    pub fn is_news(&self, thing: &Thing) -> bool {
        match thing {
            Thing::Person(person) => self.has_news(*person),
            Thing::Door(door) => {
                door.to.inside.is_some() && self.news_in(&door.to).next().is_some()
            }
            _ => false,
        }
    }

    /// Those in `region` who have news, with their tiles.
    pub fn news_in(&self, region: &Region) -> impl Iterator<Item = (IVec2, PersonId)> {
        region.layout.placed.iter().filter_map(|placed| match placed.thing {
            Thing::Person(person) if self.has_news(person) => Some((placed.tile, person)),
            _ => None,
        })
    }

    /// Unlike a fee that is only taken, an answer must be paid for in full.
    pub fn can_afford(&self, answer: &DialogueAnswer) -> bool {
        self.hero.gold.checked_add_signed(answer.gold().min(0)).is_some()
            && answer.takes().all(|(item, count)| self.hero.count(item) >= count)
    }

    /// Makes the change, if `effect` is one. Shops and scenes are the screens' to open.
    pub fn apply(&mut self, effect: Effect) -> Vec<FortuneChange> {
        match effect {
            Effect::Set(flag) => _ = self.journal.flags.insert(flag),
            Effect::Ending => _ = self.journal.flags.insert(CONTENT.story.cured),
            Effect::Give(item, count) => return vec![self.receive(item, count)],
            Effect::Take(item, count) => self.hero.lose(item, count),
            Effect::Discard(item) => self.hero.lose(item, u32::MAX),
            Effect::Learn(ability) => return Vec::from_iter(self.learn(ability)),
            Effect::Gold(change) => {
                let before = self.hero.gold;
                self.hero.gold = before.saturating_add_signed(change);
                return vec![FortuneChange::Gold(i64::from(self.hero.gold) - i64::from(before))];
            }
            Effect::Heal => {
                self.hero.heal_fully();
                return vec![FortuneChange::Healed];
            }
            Effect::Start(quest) if !self.journal.quests.contains_key(&quest) => {
                self.journal.quests.insert(quest, QuestState::Active { slain: 0 });
                return vec![FortuneChange::QuestStarted(quest)];
            }
            Effect::Finish(quest) => return self.finish(quest),
            Effect::Start(_) | Effect::Shop(_) | Effect::Scene(_) => {}
        }
        Vec::new()
    }

    pub fn receive(&mut self, item: ItemId, count: u32) -> FortuneChange {
        self.hero.gain(item, count);
        self.journal.perishing.extend(item.spoils.map(|_| (item, Ticks::ZERO)));
        FortuneChange::Gained(item, count)
    }

    /// `None` if he knew it already.
    pub fn learn(&mut self, ability: Ability) -> Option<FortuneChange> {
        let known = self.hero.abilities;
        self.hero.abilities = known.with(ability);
        (!known.has(ability)).then_some(FortuneChange::Learnt(ability))
    }

    pub fn earn_xp(&mut self, xp: u32) -> Option<FortuneChange> {
        self.hero.earn_xp(xp).then_some(FortuneChange::Level(self.hero.level))
    }

    fn finish(&mut self, quest: QuestId) -> Vec<FortuneChange> {
        if self.journal.quests.insert(quest, QuestState::Done) == Some(QuestState::Done) {
            return Vec::new();
        }
        if let Goal::Bring(item, count) = quest.goal {
            self.hero.lose(item, count);
        }
        self.hero.earn_gold(quest.gold);
        let mut notices = vec![FortuneChange::QuestDone(quest)];
        notices.extend(quest.items.iter().map(|&item| self.receive(item, 1)));
        notices.extend(self.earn_xp(quest.xp));
        notices
    }
}
