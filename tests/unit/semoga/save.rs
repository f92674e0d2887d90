//! Saves outlive changes to the game.

use std::collections::{BTreeMap, BTreeSet};

use super::released::RELEASED;
use super::restore::HeroText;
use super::*;
use crate::data::Source;
use crate::games::semoga::content::{Ability, CONTENT, MapThing, Region, Thing, WeaponClass};
use crate::games::semoga::rules::progress::QuestState;
use crate::store::{decode, decode_repaired, encode};

fn sample() -> &'static str {
    include_str!("../../saves/v1/semoga.ron")
}

/// The first slot of the sample with one piece changed, which must cost the other games nothing.
fn repaired(from: &str, to: &str) -> (Progress, String) {
    assert!(sample().contains(from), "{from}");
    let (file, repairs) = decode_repaired::<SaveFile>(&sample().replacen(from, to, 1)).unwrap();
    let whole: SaveFile = decode(sample()).unwrap();
    assert!(file.games().skip(1).eq(whole.games().skip(1)), "{to}");
    let again: SaveFile = decode(&encode(&file).unwrap()).unwrap();
    assert!(again.games().eq(file.games()), "{to}");
    (file.slot(0).unwrap().clone(), repairs.notes().join("; "))
}

#[test]
fn numbers_are_brought_into_range() {
    let (game, notes) = repaired("hp: 88", "hp: 94");
    assert_eq!((game.hero.hp, notes.as_str()), (93, "in slot 1, HP went from 94 to 93"));
    assert_eq!(repaired("hp: 88", "hp: 0").0.hero.hp, 93);
    assert_eq!(repaired("level: 7", "level: 0").0.hero.level, 6);
    assert_eq!(repaired("level: 7", "level: 4294967295").0.hero.level, 50);
    assert_eq!(repaired("(6, 5, 4)", "(4294967295, 5, 4)").0.hero.spent, [9, 5, 4]);
}

#[test]
fn a_region_that_is_gone_gives_way_to_the_last_town() {
    let (game, notes) =
        repaired(r#"region: "batu", tile: None"#, r#"region: "atlantis", tile: Some((9, 4))"#);
    assert_eq!(
        (game.journal.checkpoint.region.as_str(), game.journal.checkpoint.tile),
        ("batu", None)
    );
    assert!(notes.contains("back in Batu"), "{notes}");
}

#[test]
fn an_item_that_is_gone_becomes_its_price_and_the_hero_stays_armed() {
    let prices = BTreeMap::from([("tin_charm".to_owned(), 40)]);
    let text = r#"(level: 1, xp: 0, hp: 50, gold: 7, spent: (0, 0, 0), weapon: "tin_sword", armour: None,
        charm: Some("tin_charm"), practice: {}, bag: {"tin_charm": 3, "tin_sword": 1})"#;
    let hero = ron::from_str::<HeroText>(text).unwrap().restore(&prices, &mut Repairs::default());
    assert_eq!(
        (hero.gold, hero.charm, hero.carried()),
        (127, None, vec![CONTENT.tuning.first_weapon])
    );
    let (game, _) = repaired(r#"weapon: "ash_spear""#, r#"weapon: "potion""#);
    assert_eq!(game.hero.weapon.as_str(), "ash_spear");
    assert_eq!(repaired(r#"Some("chain_mail")"#, r#"Some("fog")"#).0.hero.armour, None);
}

#[test]
fn every_item_with_a_price_can_be_paid_for_once_it_is_gone() {
    for (id, item) in &CONTENT.items {
        assert!(item.price == 0 || RELEASED.prices.contains_key(id.as_str()), "{id:?}");
    }
}

#[test]
fn a_boss_stays_beaten_if_either_its_flag_or_its_material_is_lost() {
    let whole = repaired("412", "412").0;
    assert_eq!(repaired(r#""lotus": 1"#, r#""lotos": 1"#).0, whole);
    assert_eq!(repaired(r#""toad""#, r#""tod""#).0, whole);
}

fn finds(region: &Region) -> impl Iterator<Item = &MapThing> {
    let is_find = |thing: &Thing| {
        matches!(thing, Thing::Coin | Thing::Item(_) | Thing::Chest(..) | Thing::Gold(_))
    };
    region.layout.placed.iter().filter(move |placed| is_find(&placed.thing))
}

#[test]
fn every_chest_and_item_of_version_1_is_still_that_find() {
    let (mut found, mut ids) = (String::new(), BTreeSet::new());
    for (region, letters) in &RELEASED.finds {
        let treasures = letters.iter().filter(|&(&letter, _)| letter != '$');
        let tiles: Vec<_> = treasures.clone().flat_map(|(_, tiles)| tiles).collect();
        found += &format!("{region:?}: {tiles:?},");
        let today = || finds(&CONTENT.regions[&region.parse().unwrap()]).map(|placed| placed.id);
        ids.extend(treasures.map(|(&letter, _)| today().find(|id| id.letter == letter).unwrap()));
    }
    let (game, notes) = repaired(r#""forest": [(12, 4), (13, 4)]"#, &found);
    assert_eq!((game.journal.taken, notes), (ids, String::new()));
}

#[test]
fn a_find_keeps_its_id_when_it_is_moved_or_refilled() {
    let ids = |things: &str, row: &str| {
        let text = format!(
            r#"SemogaRegion(name: "A", kind: Wild, tier: 1, music: "wild1", backdrop: (sky: []),
            things: {{ {things} }}, map: [["{row}", "@......."]])"#
        );
        let region = Region::parse(&Source::new("forest.ron", text)).unwrap();
        finds(&region).map(|placed| placed.id).collect::<BTreeSet<_>>()
    };
    assert_eq!(ids("'a': Gold(5)", "a.$.$..."), ids(r#"'a': Chest("elixir", 2)"#, ".$...$.a"));
}

#[test]
fn a_level_hero_of_version_1_is_known_for_one() {
    for tier in 1..=7 {
        let region = CONTENT.wild(tier).unwrap();
        let resume = Some(Progress::fit_for(region).into());
        let text = encode(&SaveFile { resume, ..SaveFile::default() }).unwrap();
        let unmarked: SaveFile =
            decode(&text.replace("head_start: true", "head_start: false")).unwrap();
        assert!(unmarked.resume().unwrap().journal.head_start, "{tier}");
    }
    assert!(decode::<SaveFile>(sample()).unwrap().games().all(|game| !game.journal.head_start));
}

#[test]
fn the_sample_of_version_2_is_read_whole() {
    let file: SaveFile = decode(include_str!("../../saves/v2/semoga.ron")).unwrap();
    let journal = &file.resume().unwrap().journal;
    assert_eq!((journal.taken.len(), journal.scene_due.unwrap().as_str()), (3, "tusk"));
    assert!(file.slot(1).unwrap().journal.head_start);
}

/// As a sample writes it, read with none of the game's own code.
#[derive(Deserialize)]
struct Written {
    data: WrittenFile,
}

#[derive(Deserialize)]
struct WrittenFile {
    slots: [Option<WrittenGame>; SLOTS],
    resume: Option<WrittenGame>,
}

#[derive(Deserialize)]
struct WrittenGame {
    hero: WrittenHero,
    journal: WrittenJournal,
}

#[derive(Debug, PartialEq, Deserialize)]
struct WrittenHero {
    level: u32,
    xp: u32,
    gold: u32,
    spent: [u32; 3],
    weapon: String,
    armour: Option<String>,
    charm: Option<String>,
    practice: BTreeMap<WeaponClass, u32>,
    bag: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
struct WrittenJournal {
    flags: BTreeSet<String>,
    quests: BTreeMap<String, QuestState>,
    #[serde(default)]
    taken: BTreeSet<String>,
    #[serde(default)]
    found: BTreeMap<String, Vec<(i32, i32)>>,
}

fn written_games(text: &str) -> Vec<WrittenGame> {
    let WrittenFile { slots, resume } = ron::from_str::<Written>(text).unwrap().data;
    slots.into_iter().chain([resume]).flatten().collect()
}

#[test]
fn every_sample_opens_with_all_that_it_had_and_the_abilities_that_its_bosses_give() {
    use Ability::{Climb, Dash, Glide, Pound};
    let samples: [(&str, &[&[Ability]]); 3] = [
        (sample(), &[&[Dash, Climb], &[Dash, Climb, Glide, Pound], &[]]),
        (include_str!("../../saves/v2/semoga.ron"), &[&[Dash], &[Dash]]),
        (include_str!("../../saves/v3/semoga.ron"), &[&[Dash, Climb]]),
    ];
    for (text, abilities) in samples {
        let (file, repairs) = decode_repaired::<SaveFile>(text).unwrap();
        assert!(repairs.notes().is_empty(), "{repairs:?}");
        let known: Vec<Vec<_>> = file.games().map(|it| it.hero.abilities.into()).collect();
        assert_eq!(known, abilities);
        let saved_again = encode(&file).unwrap();
        assert!(decode::<SaveFile>(&saved_again).unwrap().games().eq(file.games()));
        for (old, new) in written_games(text).into_iter().zip(written_games(&saved_again)) {
            assert_eq!(old.hero, new.hero);
            let (old, new) = (old.journal, new.journal);
            assert_eq!((old.flags, old.quests), (new.flags, new.quests));
            assert!(new.taken.is_superset(&old.taken));
            assert_eq!(new.taken.len(), old.taken.len() + old.found.values().flatten().count());
        }
    }
}
