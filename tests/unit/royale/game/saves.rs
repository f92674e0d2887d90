//! Saved matches.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::royale::content::ARENAS;
use crate::games::royale::content::Difficulty;
use crate::games::royale::save::{Progress, ResumePoint, SavedGame};
use crate::store::{decode, encode};

const PROGRESS: &str = include_str!("../../../saves/v1/royale.ron");
const MATCH: &str = include_str!("../../../saves/v1/royale-match.ron");
const RESUME: &str = include_str!("../../../saves/v1/royale-resume.ron");

#[test]
fn a_restored_match_plays_on_exactly_as_the_original() {
    for (seed, arena) in (0..).zip(ARENAS.iter()) {
        let mut original = start(arena.clone(), Options::default(), &[Class::Tank], seed);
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
    assert_eq!(encode(&decode::<ResumePoint>(RESUME).unwrap()).unwrap(), RESUME);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_save_with_a_wrong_number_is_refused_or_plays_on(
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
        if let Ok(SavedGame(Some(saved))) = decode(&text) {
            let mut rules = saved.restore().unwrap();
            (0..90).for_each(|_| drop(bot::step(&mut rules, &[])));
            prop_assert!(rules.snapshot().fighters.iter().all(|bot| bot.pos().is_finite()));
        }
    }
}
