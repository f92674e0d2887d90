//! The whole story, told by its rules alone: every quest, and every side of every choice.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::data::Source;
use crate::games::semoga::content::{
    CONTENT, Condition, ConditionalText, Effect, Goal, PersonId, QuestId, Region, RegionId,
    RegionKind, TIERS, Thing,
};
use crate::games::semoga::rules::progress::{FortuneChange, Progress, Refusal};
use crate::games::semoga::rules::{Command, Event, WindowCommand, World};
use crate::sim::platform::{Motion, Side};

/// The typed id that is written as `text`.
fn id<T: std::str::FromStr<Err = String>>(text: &str) -> T {
    text.parse().unwrap()
}

fn world() -> World {
    World::new(Arc::clone(&CONTENT.story.home), Progress::new_game(), 0)
}

fn talk(world: &mut World, person: PersonId, answer: Option<usize>) -> Vec<Event> {
    world.step(Command {
        choice: Some(WindowCommand::EndTalk(person, answer)),
        ..Command::default()
    })
}

/// One way to go through the story.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// The index of the answer that he gives, among those that lead somewhere.
    side: usize,
    /// He has gold and loot for anything, or else never a coin.
    is_rich: bool,
    /// What can spoil does.
    is_clumsy: bool,
    /// He talks to nobody until he has all seven.
    is_late: bool,
    order: [u32; TIERS as usize],
}

/// What has been shown to any of them, by its words.
type Shown = BTreeSet<&'static str>;

struct Telling<'a> {
    world: World,
    habits: Habits,
    shown: &'a mut Shown,
}

fn notes() -> impl Iterator<Item = &'static ConditionalText> {
    let story = &CONTENT.story;
    let logged = story.quests.values().flat_map(|quest| &quest.notes);
    logged.chain(story.clues.values().flatten()).chain(&story.farewells)
}

impl Telling<'_> {
    /// As if he had been all over `region`, and beaten what is there.
    fn comb(&mut self, region: RegionId) {
        let progress = &mut self.world.progress;
        progress.journal.visited.insert(region);
        for placed in &region.layout.placed {
            match placed.thing {
                Thing::Item(item) | Thing::Chest(item, _)
                    if progress.journal.taken.insert(placed.id) =>
                {
                    progress.hero.gain(item, 1)
                }
                Thing::Gold(_) => _ = progress.journal.taken.insert(placed.id),
                Thing::Boss(boss) if progress.journal.flags.insert(boss.flag) => {
                    progress.hero.gain(boss.material, 1)
                }
                Thing::Monster(monster) => {
                    progress.journal.count_kill(monster);
                    if let Some(loot) = monster.loot.filter(|&it| progress.is_asked_for(it)) {
                        progress.hero.gain(loot, 1);
                    }
                }
                _ => {}
            }
        }
    }

    fn hear(&mut self, person: PersonId) {
        let progress = &mut self.world.progress;
        progress.hero.gold = if self.habits.is_rich { 1000 } else { 0 };
        let said = progress.talk_of(person).unwrap();
        for (item, count) in
            said.ask.iter().flat_map(|it| it.takes()).filter(|_| self.habits.is_rich)
        {
            progress.hero.gain(item, count.saturating_sub(progress.hero.count(item)));
        }
        let open =
            said.ask.iter().enumerate().filter(|(_, it)| it.lasts() && progress.can_afford(it));
        let answer = open.take(self.habits.side + 1).last();
        assert_eq!(answer.is_none(), said.ask.is_empty(), "{person:?} can't be answered");
        self.shown.insert(&said.say[0].words);
        self.shown.extend(answer.map(|(_, it)| it.words.as_str()));
        if answer.is_some() {
            // To walk away decides nothing, and the question stays.
            talk(&mut self.world, person, None);
            assert!(std::ptr::eq(self.world.progress.talk_of(person).unwrap(), said), "{person:?}");
        }
        talk(&mut self.world, person, answer.map(|(index, _)| index));
        let progress = &mut self.world.progress;
        for (item, _) in std::mem::take(&mut progress.journal.perishing) {
            if self.habits.is_clumsy {
                progress.hero.lose(item, 1);
                progress.hero.gain(item.spoils.unwrap().into, 1);
            }
        }
        self.shown
            .extend(notes().filter(|it| progress.all_hold(&it.when)).map(|it| it.words.as_str()));
    }

    /// Everyone in the places that he has been to, until none has news.
    fn go_round(&mut self) {
        for _ in 0..20 {
            let mut has_heard = false;
            for region in self.world.progress.journal.visited.clone() {
                self.comb(region);
                for placed in &region.layout.placed {
                    if let Thing::Person(person) = placed.thing
                        && self.world.progress.has_news(person)
                    {
                        self.hear(person);
                        has_heard = true;
                    }
                }
            }
            if !has_heard {
                return;
            }
        }
        panic!("somebody always has news for {:?}", self.habits);
    }

    fn tell(&mut self) {
        self.comb(id("home"));
        self.comb(id("embun"));
        for tier in self.habits.order {
            for (&id, town) in &CONTENT.regions {
                if town.kind == RegionKind::Town && town.tier <= tier {
                    self.comb(id);
                }
            }
            if !self.habits.is_late {
                self.go_round();
            }
            self.comb(CONTENT.wild(tier).unwrap().id.unwrap());
        }
        if self.habits.is_late {
            ["sari", "ibu"].into_iter().for_each(|person| self.hear(id(person)));
        }
        self.go_round();
        let pages = CONTENT.story.ending.entry().pages.iter();
        self.shown.extend(
            pages.filter(|it| self.world.progress.all_hold(&it.when)).map(|it| it.text.as_str()),
        );
    }
}

#[test]
fn whatever_he_chooses_every_quest_can_be_finished_and_every_answer_note_and_fate_is_met() {
    let mut shown = Shown::new();
    for (side, ways) in (0..3).flat_map(|side| (0..16).map(move |ways| (side, ways))) {
        let [is_rich, is_clumsy, is_late, is_wayward] = [1, 2, 4, 8].map(|bit| ways & bit > 0);
        let order = if is_wayward { [2, 3, 1, 5, 6, 4, 7] } else { [1, 2, 3, 4, 5, 6, 7] };
        let habits = Habits { side, is_rich, is_clumsy, is_late, order };
        let mut telling = Telling { world: world(), habits, shown: &mut shown };
        telling.tell();
        let progress = &telling.world.progress;
        let left = CONTENT.story.quests.keys().filter(|&&it| !progress.holds(&Condition::Done(it)));
        assert_eq!(Vec::from_iter(left), Vec::<&QuestId>::new(), "{habits:?}");
        assert_eq!(progress.completion(), 100, "{habits:?}");
    }
    // What none of them does: ask the kite's maker first, go back for another tadpole, or come
    // from a save that is older than a quest.
    let order = [1; TIERS as usize];
    let habits = Habits { side: 0, is_rich: false, is_clumsy: true, is_late: false, order };
    let mut telling = Telling { world: world(), habits, shown: &mut shown };
    telling.world.progress.apply(Effect::Set(id("ibu asked")));
    ["kite maker", "quack", "quack", "quack", "ibu"]
        .into_iter()
        .for_each(|it| telling.hear(id(it)));
    assert_eq!(telling.world.progress.quests_under_way(), ["initial", "kite", "tadpole"].map(id));

    let talks = || CONTENT.story.people.values().flat_map(|person| &person.talks);
    let mut all: Vec<_> = talks().filter(|it| it.is_news()).map(|it| &it.say[0].words).collect();
    all.extend(talks().flat_map(|it| &it.ask).filter(|it| it.lasts()).map(|it| &it.words));
    all.extend(notes().map(|note| &note.words));
    all.extend(CONTENT.story.ending.entry().pages.iter().map(|page| &page.text));
    all.retain(|words| !shown.contains(words.as_str()));
    assert!(all.is_empty(), "nobody met {all:#?}");
}

#[test]
fn at_least_twelve_side_quests_are_more_than_a_hunt_and_each_material_has_two_clues() {
    let story = &CONTENT.story;
    let errands = story
        .quests
        .values()
        .filter(|it| !matches!(it.goal, Goal::Slay(..)) && !it.notes.is_empty());
    assert!(errands.count() >= 12);
    for material in (1..=TIERS).map(|tier| CONTENT.wild(tier).unwrap().boss().unwrap().material) {
        assert!(
            story.clues[&material].len() >= 2 && Progress::new_game().clues_to(material).is_empty()
        );
    }
}

#[test]
fn an_answer_that_he_cannot_pay_for_is_refused_and_changes_nothing() {
    let mut world = world();
    ["heartwood", "lotus"].into_iter().for_each(|it| world.progress.hero.gain(id(it), 1));
    talk(&mut world, id("warung"), None);
    let before = world.progress.clone();
    for answer in [0, 1] {
        let events = talk(&mut world, id("warung"), Some(answer));
        assert!(matches!(events[..], [Event::Refused(Refusal::TooDear)]));
    }
    assert_eq!(world.progress, before);
}

fn spoilt(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Noticed(FortuneChange::Spoilt(..))))
}

#[test]
fn soup_goes_cold_in_its_time_and_a_fresh_bowl_starts_afresh() {
    let mut world = world();
    for _ in 0..2 {
        talk(&mut world, id("cook"), Some(1));
        assert_eq!(world.progress.hero.count(id("cold_soup")), 0);
        let ticks = (1..5000).find(|_| spoilt(&world.step(Command::default())));
        assert_eq!(ticks, Some(15 * 60));
        assert_eq!(["soup", "cold_soup"].map(|it| world.progress.hero.count(id(it))), [0, 1]);
    }
}

#[test]
fn a_tadpole_keeps_until_its_bearer_is_hurt() {
    let text = r#"SemogaRegion(name: "A", kind: Wild, tier: 1, music: "wild1", backdrop: (sky: []),
        map: [["......", "......", "......", "@...^^", "HHHHHH"]])"#;
    let region = Region::parse(&Source::new("a.ron", text));
    let mut world = World::new(Arc::new(region.unwrap()), Progress::new_game(), 0);
    world.progress.apply(Effect::Give(id("tadpole"), 1));
    assert!(!(0..3000).any(|_| spoilt(&world.step(Command::default()))));
    let run = Command { motion: Motion::run(Side::Right), ..Command::default() };
    assert!((0..90).any(|_| spoilt(&world.step(run))));
    assert_eq!(["tadpole", "jar"].map(|it| world.progress.hero.count(id(it))), [0, 1]);
}
