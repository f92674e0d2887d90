//! The built-in data hangs together, and is as large as the game promises.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::audio::{has_effect, has_track};
use crate::games::semoga::view::art::{Art, SHARED};
use crate::ui::wrap;

impl Region {
    pub fn trials(&self) -> impl Iterator<Item = FindId> {
        let switches = self.layout.switches.iter();
        switches.filter(|it| matches!(&it.kind, SwitchKind::Ambush(it) if it.trial)).map(|it| it.id)
    }
}

fn art() -> Art<'static> {
    Art::of(CONTENT.story.home.entry())
}

fn of_kind(kind: RegionKind) -> Vec<&'static Arc<Region>> {
    CONTENT.regions.values().filter(|region| region.kind == kind).collect()
}

fn count(region: &Region, is_wanted: fn(&Thing) -> bool) -> usize {
    region.layout.placed.iter().filter(|placed| is_wanted(&placed.thing)).count()
}

fn effects() -> Vec<&'static Effect> {
    let answered = talks().flat_map(|talk| &talk.ask).flat_map(|answer| &answer.then);
    talks().flat_map(|talk| &talk.then).chain(answered).collect()
}

fn talks() -> impl Iterator<Item = &'static Talk> {
    CONTENT.story.people.values().flat_map(|person| &person.talks)
}

#[test]
fn every_region_passes_the_check() {
    let files = region_files();
    let problems: Vec<_> = files
        .iter()
        .flat_map(|file| check::all(file, &SHARED, crate::games::semoga::ways::faults))
        .map(|it| it.to_string())
        .collect();
    assert_eq!(problems, [""; 0]);
}

#[test]
fn each_wild_region_has_its_own_boss_and_music_and_secrets_a_trial_and_a_flag_by_the_arena() {
    let (mut materials, mut tracks) = (BTreeSet::new(), BTreeSet::new());
    for tier in 1..=TIERS {
        let region = CONTENT.wild(tier).unwrap();
        let (name, arena) = (&region.file_stem, region.arena.unwrap());
        let gate = glam::Vec2::new(arena.left, arena.floor);
        let is_by_gate = |it: &MapThing| {
            it.thing == Thing::Checkpoint && it.tile.as_vec2().distance(gate) < 16.0
        };
        assert!(region.layout.placed.iter().any(is_by_gate), "{name}");
        assert!(region.secrets().count() >= 3 && region.trials().count() >= 1, "{name}");
        assert!(count(region, |thing| matches!(thing, Thing::Landmark(_))) >= 6, "{name}");
        assert!(materials.insert(region.boss().unwrap().material) && tracks.insert(&region.music));
    }
}

#[test]
fn whatever_the_story_puts_in_a_niche_stands_in_its_region() {
    for (region, niches) in &*niches::NICHES {
        let text =
            region_files().into_iter().find(|it| ids::stem(it) == region.as_str()).unwrap().text;
        for name in niches.keys() {
            assert!(text.contains(&format!("Niche({name:?})")), "{region:?}: {name}");
        }
    }
}

#[test]
fn each_town_has_villagers_a_crystal_and_a_shopkeeper() {
    let (rooms, towns): (Vec<_>, Vec<_>) =
        of_kind(RegionKind::Town).into_iter().partition(|it| it.inside.is_some());
    for room in &rooms {
        assert!(room.doors().any(|(_, door)| Some(door.to) == room.inside), "{}", room.name);
        assert!(
            room.inside.unwrap().doors().any(|(_, door)| Some(door.to) == room.id),
            "{}",
            room.name
        );
    }
    assert!(towns.len() >= 4);
    for town in towns {
        let places = rooms.iter().filter(|room| room.inside == town.id).chain([&town]);
        let people =
            places.flat_map(|it| &it.layout.placed).filter_map(|placed| match &placed.thing {
                Thing::Person(id) => Some(&CONTENT.story.people[id]),
                _ => None,
            });
        let people: Vec<_> = people.collect();
        let sells = |person: &&Person| {
            person
                .talks
                .last()
                .unwrap()
                .then
                .contains(&Effect::Shop(town.file_stem.parse().unwrap()))
        };
        assert!(people.len() >= 4 && people.iter().any(sells), "{}", town.file_stem);
        assert_eq!(count(town, |thing| *thing == Thing::Crystal), 1, "{}", town.file_stem);
    }
}

#[test]
fn every_kind_of_monster_is_met() {
    let mut met = BTreeSet::new();
    for region in CONTENT.regions.values() {
        let boarders = region.voyage.iter().flat_map(|voyage| &voyage.events);
        met.extend(boarders.filter_map(|(_, incident)| match incident {
            Incident::Board(id) => Some(id),
            _ => None,
        }));
        for placed in &region.layout.placed {
            if let Thing::Ambush(ambush) = &placed.thing {
                met.extend(ambush.waves.iter().flatten());
            }
        }
        met.extend(region.layout.placed.iter().filter_map(|placed| match &placed.thing {
            Thing::Monster(id) => Some(id),
            _ => None,
        }));
    }
    assert!(met.len() >= 12);
    assert_eq!(met, CONTENT.monsters.keys().collect());
}

#[test]
fn every_quest_can_be_finished_and_the_story_takes_nothing_that_is_worn() {
    let story = &CONTENT.story;
    let effects = effects();
    for effect in &effects {
        if let Effect::Take(item, _) = effect {
            assert!(matches!(item.kind, ItemKind::Keepsake | ItemKind::Loot), "{effect:?}");
        }
    }
    assert!(story.quests.len() >= 8);
    for id in story.quests.keys() {
        assert!(effects.contains(&&Effect::Start(*id)), "{id:?}");
        assert!(effects.contains(&&Effect::Finish(*id)), "{id:?}");
    }
    assert!(story.people.values().all(|person| person.talks.last().unwrap().when.is_empty()));
}

#[test]
fn whatever_the_story_waits_for_can_be_had() {
    let things = || CONTENT.regions.values().flat_map(|it| &it.layout.placed).map(|it| &it.thing);
    let effects = effects();
    let supply = |item: &ItemId, count: u32| {
        let found = things().map(|thing| match thing {
            Thing::Item(id) => u32::from(id == item),
            Thing::Chest(id, count) if id == item => *count,
            _ => 0,
        });
        found.sum::<u32>() >= count
            || effects.iter().any(|effect| matches!(effect, Effect::Give(id, _) if id == item))
            || CONTENT.monsters.values().any(|monster| monster.loot.as_ref() == Some(item))
            || CONTENT.items.values().any(|it| it.spoils.is_some_and(|it| it.into == *item))
            || CONTENT.bosses.values().any(|boss| boss.material == *item)
    };
    let can_hold = |condition: &Condition| match condition {
        Condition::Flag(None) => false,
        Condition::Flag(Some(flag)) => {
            *flag == CONTENT.story.cured
                || CONTENT.bosses.values().any(|boss| boss.flag == *flag)
                || effects.contains(&&Effect::Set(*flag))
        }
        Condition::Has(item, count) => supply(item, *count),
        _ => true,
    };
    assert_eq!(talks().flat_map(|talk| &talk.when).find(|it| !can_hold(it)), None);
    for (id, quest) in &CONTENT.story.quests {
        let is_possible = match &quest.goal {
            Goal::Slay(monster, _) => things().any(|thing| *thing == Thing::Monster(*monster)),
            Goal::Bring(item, count) => supply(item, *count),
            Goal::Reach(condition) => can_hold(condition),
        };
        assert!(is_possible, "{id:?}");
    }
    for id in CONTENT.story.people.keys() {
        assert!(things().any(|thing| *thing == Thing::Person(*id)), "{id:?}");
    }
}

#[test]
fn all_words_fit_their_boxes_at_80_columns() {
    let story = &CONTENT.story;
    let pages = story.scenes.values().flat_map(|scene| &scene.pages);
    let mut texts: Vec<(&String, u16, usize)> = Vec::new();
    let answers = || talks().flat_map(|talk| &talk.ask);
    let lines = talks().flat_map(|talk| &talk.say).chain(answers().flat_map(|it| &it.say));
    texts.extend(lines.map(|line| (&line.words, 58, 5)));
    texts.extend(answers().map(|answer| (&answer.words, 32, 1)));
    texts.extend(story.farewells.iter().map(|note| (&note.words, 56, 1)));
    texts.extend(pages.map(|page| (&page.text, 74, 3)));
    texts.extend(
        story.quests.values().flat_map(|quest| [(&quest.title, 24, 1), (&quest.about, 36, 8)]),
    );
    texts.extend(story.credits.iter().map(|line| (line, 56, 1)));
    texts.extend(
        CONTENT.items.values().flat_map(|item| [(&item.name, 14, 1), (&item.about, 36, 2)]),
    );
    texts.extend(CONTENT.regions.values().map(|region| (&region.about, 78, 1)));
    for (text, columns, rows) in texts {
        assert!(wrap(text, columns).len() <= rows, "{text}");
    }
}

#[test]
fn every_sprite_and_sound_that_is_named_exists() {
    let story = &CONTENT.story;
    let foes = CONTENT.monsters.keys().map(|id| id.as_str());
    let foes = foes.chain(CONTENT.bosses.keys().map(|id| id.as_str()));
    let mut sprites: Vec<_> = foes.map(|id| format!("{id}.idle")).collect();
    sprites.extend(WeaponClass::VARIANTS.iter().map(ToString::to_string));
    sprites.extend(story.people.values().flat_map(|it| &it.looks).map(|it| it.sprite.clone()));
    sprites.extend(story.people.values().map(|person| person.sprite.clone()));
    for attack in CONTENT.attacks.values() {
        if let AttackLook::Sprite(name) | AttackLook::Spike(name) = &attack.shape {
            sprites.push(name.clone());
        }
        assert!(attack.sound.iter().all(|name| has_effect("semoga", name)), "{attack:?}");
    }
    sprites.retain(|name| art().frames(name).is_empty());
    assert_eq!(sprites, [""; 0]);
    assert!(CONTENT.items.keys().all(|&item| art().icon(item).is_some()));
    for scene in story.scenes.values() {
        assert!(has_track("semoga", &scene.music), "{}", scene.music);
        for page in &scene.pages {
            let art = Art::of(&CONTENT.regions[&page.place]);
            assert!(
                page.backdrop
                    .iter()
                    .all(|backdrop| page.place.sheet_for(backdrop, &SHARED).is_some())
            );
            assert!(
                page.props
                    .iter()
                    .all(|(name, ..)| art.frame(name.trim_start_matches('-'), 0).is_some()),
                "{page:?}"
            );
        }
    }
}

#[test]
fn every_charm_effect_is_on_some_charm_that_can_be_had() {
    let things = CONTENT.regions.values().flat_map(|it| &it.layout.placed).map(|it| &it.thing);
    let mut had: Vec<_> =
        CONTENT.shops.values().flat_map(|it| it.sells.iter().chain(&it.forges)).collect();
    had.extend(CONTENT.story.quests.values().flat_map(|quest| &quest.items));
    had.extend(
        things.filter_map(|it| if let Thing::Chest(item, _) = it { Some(item) } else { None }),
    );
    had.extend(
        effects()
            .into_iter()
            .filter_map(|it| if let Effect::Give(item, _) = it { Some(item) } else { None }),
    );
    for &effect in CharmEffect::VARIANTS {
        let has_it =
            |item: &&ItemId| matches!(item.kind, ItemKind::Charm(it) if it.effect == Some(effect));
        assert!(had.iter().any(has_it), "{effect:?}");
    }
}

#[test]
fn every_class_of_weapon_has_a_technique() {
    assert!(CONTENT.tuning.techniques.keys().eq(WeaponClass::VARIANTS));
}

#[test]
fn an_id_is_its_text_in_files_and_no_other_text_is_one() {
    let item: ItemId = ron::from_str(r#""lotus""#).unwrap();
    assert_eq!(
        (item.name.as_str(), ron::to_string(&item).unwrap().as_str()),
        ("Moon Lotus", r#""lotus""#)
    );
    assert_eq!(
        "lotos".parse::<ItemId>().unwrap_err(),
        "there is no item `lotos`; the nearest is `lotus`"
    );
    assert!("lotus".parse::<RegionId>().is_err());
}
