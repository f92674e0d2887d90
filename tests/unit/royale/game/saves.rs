//! Saved matches.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::royale::content::ARENAS;
use crate::games::royale::content::Difficulty;
use crate::games::royale::save::{Progress, ResumePoints, SavedCircuit, SavedGame};
use crate::store::{Document, decode, decode_repaired, encode};

fn sample(file: &str) -> String {
    let path = format!("{}/tests/saves/{file}.ron", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

static MATCH: LazyLock<String> = LazyLock::new(|| sample("v1/royale-match"));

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
fn released_matches_lose_nothing_gain_names_and_play_to_their_end() {
    let progress: Progress = decode(&sample("v1/royale")).unwrap();
    assert_eq!((progress.best(Difficulty::Hardcore), progress.maps_won.len()), (615, 2));
    assert_eq!(decode::<ResumePoints>("(version: 1, data: None)"), Ok(ResumePoints::default()));
    let point = |file| decode::<ResumePoints>(&sample(file)).unwrap().0.remove(0).saved;
    for (file, saved) in [
        ("v1/royale-match", decode::<SavedGame>(&MATCH).unwrap().0.unwrap()),
        ("v1/royale-resume", point("v1/royale-resume")),
        ("v2/royale-resume", point("v2/royale-resume")),
    ] {
        let mut nameless = Snapshot::clone(&saved.snapshot);
        for fighter in nameless.fighters.iter_mut().chain(&mut nameless.fallen) {
            assert_eq!(fighter.persona.take().is_some(), fighter.seat.is_none());
        }
        let bare = |text: String| text.replace([' ', '\n', ','], "");
        assert!(bare(sample(file)).contains(&bare(ron::to_string(&nameless).unwrap())), "{file}");
        let mut rules = saved.restore().unwrap();
        assert!(rules.arena.number.is_some(), "{file} no longer counts as a built-in map");
        while !rules.snapshot().is_over() {
            bot::step(&mut rules, &[]);
        }
        assert!(rules.snapshot().fallen.len() > saved.snapshot.fallen.len());
    }
}

#[test]
fn todays_samples_are_written_as_they_are_read() {
    fn again<D: Document>(file: &str) {
        assert_eq!(encode(&decode::<D>(&sample(file)).unwrap()).unwrap(), sample(file));
    }
    again::<SavedGame>("v2/royale-match");
    again::<ResumePoints>("v3/royale-resume");
    again::<SavedCircuit>("v1/royale-circuit");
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
    let whole = decode::<SavedGame>(&MATCH).unwrap().0.unwrap();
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
    let progress = decode::<Progress>(&sample("v1/royale").replace("  3,", "  7,")).unwrap();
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
        is_new: bool,
        place: prop::sample::Index,
        number in prop::sample::select(
            &["0", "-7", "2147483647", "-2147483648", "4294967295", "1e30", "NaN", "inf"][..]
        ),
    ) {
        let sample = sample(if is_new { "v2/royale-match" } else { "v1/royale-match" });
        let is_digit = |c: char| c.is_ascii_digit() || c == '.' || c == '-';
        let body = sample.find("snapshot").unwrap();
        let starts: Vec<_> = (body..sample.len() - 1)
            .filter(|&at| !sample[at..].starts_with(is_digit))
            .filter(|&at| sample[at + 1..].starts_with(is_digit))
            .collect();
        let (head, tail) = sample.split_at(place.get(&starts) + 1);
        let text = format!("{head}{number}{}", tail.trim_start_matches(is_digit));
        let mut rules = decode_repaired::<SavedGame>(&text).unwrap().0.0.unwrap().restore().unwrap();
            (0..90).for_each(|_| drop(bot::step(&mut rules, &[])));
            prop_assert!(rules.snapshot().fighters.iter().all(|bot| bot.pos().is_finite()));
    }
}
