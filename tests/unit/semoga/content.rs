//! The built-in data hangs together, and is as large as the game promises.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::audio::{has_effect, has_track};
use crate::ui::wrap;

fn art() -> Art<'static> {
    Art::of(&CONTENT.regions[HOME])
}

fn of_kind(kind: RegionKind) -> Vec<&'static Arc<Region>> {
    CONTENT.regions.values().filter(|region| region.kind == kind).collect()
}

fn count(region: &Region, is_wanted: fn(&Thing) -> bool) -> usize {
    region.layout.placed.iter().filter(|placed| is_wanted(&placed.thing)).count()
}

fn talks() -> impl Iterator<Item = &'static Talk> {
    CONTENT.story.people.values().flat_map(|person| &person.talks)
}

#[test]
fn every_region_passes_the_check() {
    let files = LEVELS.list("semoga/regions", ".ron");
    let problems: Vec<_> = files.iter().flat_map(check::all).map(|it| it.to_string()).collect();
    assert_eq!(problems, [""; 0]);
}

#[test]
fn each_wild_region_is_long_and_has_its_own_boss_music_secrets_and_checkpoints() {
    let (mut materials, mut tracks) = (BTreeSet::new(), BTreeSet::new());
    for tier in 1..=TIERS {
        let region = CONTENT.wild(tier).unwrap();
        let tiles = &region.layout.tiles;
        assert!(
            region.arena.unwrap().left - region.layout.start.x as f32 >= 200.0,
            "{}",
            region.id
        );
        assert!(count(region, |thing| *thing == Thing::Checkpoint) >= 3, "{}", region.id);
        assert!(tiles.find('?').chain(tiles.find('x')).next().is_some(), "{}", region.id);
        assert!(
            materials.insert(&region.boss().unwrap().1.material) && tracks.insert(&region.music)
        );
    }
}

#[test]
fn each_town_has_villagers_a_crystal_and_a_shopkeeper() {
    let towns = of_kind(RegionKind::Town);
    assert!(towns.len() >= 4);
    for town in towns {
        let people = town.layout.placed.iter().filter_map(|placed| match &placed.thing {
            Thing::Person(id) => Some(&CONTENT.story.people[id]),
            _ => None,
        });
        let people: Vec<_> = people.collect();
        let sells = |person: &&Person| {
            person.talks.last().unwrap().then.contains(&Effect::Shop(town.id.clone()))
        };
        assert!(people.len() >= 4 && people.iter().any(sells), "{}", town.id);
        assert_eq!(count(town, |thing| *thing == Thing::Crystal), 1, "{}", town.id);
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
        met.extend(region.layout.placed.iter().filter_map(|placed| match &placed.thing {
            Thing::Monster(id) => Some(id),
            _ => None,
        }));
    }
    assert!(met.len() >= 12);
    assert_eq!(met, CONTENT.monsters.keys().collect());
}

#[test]
fn the_story_names_only_what_exists_and_every_quest_can_be_finished() {
    let story = &CONTENT.story;
    let goals = story.quests.values().filter_map(|quest| match &quest.goal {
        Goal::Reach(condition) => Some(condition),
        Goal::Slay(..) | Goal::Bring(..) => None,
    });
    let presence = story.people.values().flat_map(|person| &person.when);
    for condition in talks().flat_map(|talk| &talk.when).chain(presence).chain(goals) {
        assert_eq!(check::unknown_in(condition), None);
    }
    let effects: Vec<_> = talks().flat_map(|talk| &talk.then).collect();
    for effect in &effects {
        let exists = match effect {
            Effect::Give(id, _) => CONTENT.items.contains_key(id),
            Effect::Take(id, _) => {
                matches!(CONTENT.items[id].kind, ItemKind::Keepsake | ItemKind::Loot)
            }
            Effect::Start(id) | Effect::Finish(id) => story.quests.contains_key(id),
            Effect::Shop(id) => CONTENT.shops.contains_key(id),
            Effect::Scene(id) => story.scenes.contains_key(id),
            _ => true,
        };
        assert!(exists, "{effect:?}");
    }
    assert!(story.quests.len() >= 8);
    for (id, quest) in &story.quests {
        assert!(effects.contains(&&Effect::Start(id.clone())), "{id}");
        assert!(effects.contains(&&Effect::Finish(id.clone())), "{id}");
        assert!(quest.items.iter().all(|item| CONTENT.items.contains_key(item)), "{id}");
    }
    assert!(story.people.values().all(|person| person.talks.last().unwrap().when.is_empty()));
}

#[test]
fn whatever_the_story_waits_for_can_be_had() {
    let things = || CONTENT.regions.values().flat_map(|it| &it.layout.placed).map(|it| &it.thing);
    let effects: Vec<_> = talks().flat_map(|talk| &talk.then).collect();
    let supply = |item: &String, count: u32| {
        let found = things().map(|thing| match thing {
            Thing::Item(id) => u32::from(id == item),
            Thing::Chest(id, count) if id == item => *count,
            _ => 0,
        });
        found.sum::<u32>() >= count
            || effects.iter().any(|effect| matches!(effect, Effect::Give(id, _) if id == item))
            || CONTENT.monsters.values().any(|monster| monster.loot.as_ref() == Some(item))
            || CONTENT.bosses.values().any(|boss| boss.material == *item)
    };
    let can_hold = |condition: &Condition| match condition {
        Condition::Flag(flag) => {
            CONTENT.bosses.contains_key(flag) || effects.contains(&&Effect::Set(flag.clone()))
        }
        Condition::Has(item, count) => supply(item, *count),
        _ => true,
    };
    assert_eq!(talks().flat_map(|talk| &talk.when).find(|it| !can_hold(it)), None);
    for (id, quest) in &CONTENT.story.quests {
        let is_possible = match &quest.goal {
            Goal::Slay(monster, _) => {
                things().any(|thing| *thing == Thing::Monster(monster.clone()))
            }
            Goal::Bring(item, count) => supply(item, *count),
            Goal::Reach(condition) => can_hold(condition),
        };
        assert!(is_possible, "{id}");
    }
    for id in CONTENT.story.people.keys() {
        assert!(things().any(|thing| *thing == Thing::Person(id.clone())), "{id}");
    }
}

#[test]
fn all_words_fit_their_boxes_at_80_columns() {
    let story = &CONTENT.story;
    let pages = story.scenes.values().flat_map(|scene| &scene.pages);
    let mut texts: Vec<(&String, u16, usize)> = Vec::new();
    texts.extend(talks().flat_map(|talk| &talk.say).map(|line| (line, 58, 5)));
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
fn every_sprite_sound_and_attack_that_is_named_exists() {
    let story = &CONTENT.story;
    let foes = CONTENT.monsters.keys().chain(CONTENT.bosses.keys());
    let mut sprites: Vec<_> = foes.map(|id| format!("{id}.idle")).collect();
    sprites.extend(WeaponClass::VARIANTS.iter().map(ToString::to_string));
    sprites.extend(story.people.values().map(|person| person.sprite.clone()));
    for attack in CONTENT.attacks.values() {
        if let Shape::Sprite(name) | Shape::Spike(name) = &attack.shape {
            sprites.push(name.clone());
        }
        assert!(attack.sound.iter().all(|name| has_effect("semoga", name)), "{attack:?}");
    }
    sprites.retain(|name| !art().has(name));
    assert_eq!(sprites, [""; 0]);
    assert!(CONTENT.items.iter().all(|(id, item)| art().icon(id, item).is_some()));
    for scene in story.scenes.values() {
        assert!(has_track("semoga", &scene.music), "{}", scene.music);
        for page in &scene.pages {
            let art = Art::of(&CONTENT.regions[&page.place]);
            assert!(page.backdrop.iter().all(|backdrop| art.sheet_for(backdrop).is_some()));
            assert!(
                page.props.iter().all(|(name, ..)| art.has(name.trim_start_matches('-'))),
                "{page:?}"
            );
        }
    }
    let moves = CONTENT.bosses.values().flat_map(|boss| boss.phases.iter().flatten());
    let steps = CONTENT.monsters.values().map(|monster| &monster.attack).chain(moves).flatten();
    let casts = steps.filter_map(|step| match step {
        Step::Cast(name) => Some(name),
        _ => None,
    });
    let techniques = CONTENT.tuning.techniques.values();
    let blows = techniques.flat_map(|it| it.combo.iter().chain(&it.skill.attacks));
    assert!(casts.chain(blows).all(|name| CONTENT.attacks.contains_key(name)));
    let gear = CONTENT.tuning.tiers.iter().map(|tier| &tier.gear);
    assert!(CONTENT.shops.values().chain(gear).flatten().all(|id| CONTENT.items.contains_key(id)));
}
