//! Saved matches.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::royale::content::ARENAS;
use crate::games::royale::content::Difficulty;
use crate::games::royale::save::{Progress, ResumePoints, SavedGame};
use crate::store::{decode, decode_repaired, encode};

const PROGRESS: &str = include_str!("../../../saves/v1/royale.ron");
const MATCH: &str = include_str!("../../../saves/v1/royale-match.ron");
const RESUME: &str = include_str!("../../../saves/v1/royale-resume.ron");

#[test]
fn a_restored_match_plays_on_exactly_as_the_original() {
    for (seed, arena) in (0..).zip(ARENAS.iter()) {
        let mut original = start(arena.clone(), MatchOptions::default(), &[Class::Tank], seed);
        while original.snapshot().bullets.is_empty() {
            bot::step(&mut original, &[]);
        }
        let text = encode(&SavedGame(Some(SavedMatch::of(&mut original)))).unwrap();
        let mut restored = decode::<SavedGame>(&text).unwrap().0.unwrap().restore().unwrap();
        while !original.snapshot().is_over() {
            assert_eq!(bot::step(&mut original, &[]), bot::step(&mut restored, &[]));
        }
        assert_eq!(SavedMatch::of(&mut original), SavedMatch::of(&mut restored));
    }
}

#[test]
fn version_1_saves_load_whole() {
    let progress: Progress = decode(PROGRESS).unwrap();
    assert_eq!((progress.best(Difficulty::Hardcore), progress.maps_won.len()), (615, 2));
    assert_eq!(encode(&decode::<SavedGame>(MATCH).unwrap()).unwrap(), MATCH);
    let points = decode::<ResumePoints>(RESUME).unwrap();
    assert_eq!(encode(&SavedGame(Some(points.0[0].saved.clone()))).unwrap(), RESUME);
    assert_eq!((points.0.len(), points.0[0].unranked()), (1, None));
    assert_eq!(decode::<ResumePoints>("(version: 1, data: None)"), Ok(ResumePoints::default()));
}

#[test]
fn version_2_of_the_resume_points_loads_whole() {
    let text = include_str!("../../../saves/v2/royale-resume.ron");
    assert_eq!(encode(&decode::<ResumePoints>(text).unwrap()).unwrap(), text);
}

/// The sample match with one edit, repaired.
fn repaired(from: &str, to: &str) -> SavedMatch {
    assert!(MATCH.contains(from));
    let (saved, repairs) = decode_repaired::<SavedGame>(&MATCH.replacen(from, to, 1)).unwrap();
    assert!(!repairs.is_empty(), "the player isn't told of {to}");
    assert_eq!(decode(&encode(&saved).unwrap()).as_ref(), Ok(&saved), "{to} isn't settled");
    saved.0.unwrap()
}

#[test]
fn one_bad_value_costs_only_that_value() {
    let whole = decode::<SavedGame>(MATCH).unwrap().0.unwrap();
    let but = |edit: fn(&mut Snapshot)| {
        let mut saved = whole.clone();
        edit(Arc::make_mut(&mut saved.snapshot));
        saved
    };
    assert_eq!(repaired("health: 84", "health: 101"), but(|now| now.fighters[0].health = 100));
    assert_eq!(repaired("upgrades: 2", "upgrades: 7"), whole);
    assert_eq!(repaired("seat: Some(0)", "seat: None"), whole);
    assert_eq!(repaired("#::A::", "#::?::"), whole);
    for class in ["class: wizard", "class: boss"] {
        assert_eq!(
            repaired("class: tank", class),
            but(|now| now.fighters[0].class = Class::Gunner)
        );
    }
    assert_eq!(
        repaired("gear: armor", "gear: jetpack"),
        but(|now| now.pickups[2].gear = now.pickups[0].gear)
    );
    assert_eq!(repaired("theme: harbor", "theme: moon").restore().unwrap().arena.number, Some(2));
}

#[test]
fn a_won_map_that_this_version_lacks_is_kept() {
    let progress = decode::<Progress>(&PROGRESS.replace("  3,", "  7,")).unwrap();
    assert!(progress.maps_won.contains(&7) && progress.best(Difficulty::Normal) == 450);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_save_with_a_wrong_number_plays_on(
        place: prop::sample::Index,
        number in prop::sample::select(
            &["0", "-7", "2147483647", "-2147483648", "4294967295", "1e30", "NaN", "inf"][..]
        ),
    ) {
        let is_digit = |c: char| c.is_ascii_digit() || c == '.' || c == '-';
        let body = MATCH.find("snapshot").unwrap();
        let starts: Vec<_> = (body..MATCH.len() - 1)
            .filter(|&at| !MATCH[at..].starts_with(is_digit))
            .filter(|&at| MATCH[at + 1..].starts_with(is_digit))
            .collect();
        let (head, tail) = MATCH.split_at(place.get(&starts) + 1);
        let text = format!("{head}{number}{}", tail.trim_start_matches(is_digit));
        let mut rules = decode_repaired::<SavedGame>(&text).unwrap().0.0.unwrap().restore().unwrap();
            (0..90).for_each(|_| drop(bot::step(&mut rules, &[])));
            prop_assert!(rules.snapshot().fighters.iter().all(|bot| bot.pos().is_finite()));
    }
}
