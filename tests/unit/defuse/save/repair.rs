//! One bad value costs only what can't be mended.

use super::*;
use crate::games::defuse::content::Mission;
use crate::store::{decode, decode_repaired, encode};

const SAMPLE: &str = include_str!("../../../saves/v1/defuse.ron");

/// The sample with the first `sound` made `damaged`, once repaired.
fn repaired(sound: &str, damaged: &str) -> Save {
    assert!(SAMPLE.contains(sound), "{sound}");
    let (save, repairs) = decode_repaired::<Save>(&SAMPLE.replacen(sound, damaged, 1)).unwrap();
    assert!(!repairs.is_empty(), "the player is told of {damaged}");
    assert_eq!(decode(&encode(&save).unwrap()).as_ref(), Ok(&save), "{damaged}");
    save
}

fn sample() -> Save {
    decode(SAMPLE).unwrap()
}

#[test]
fn a_value_out_of_range_is_clamped_and_all_else_stays() {
    let mut expected = sample();
    expected.profiles[0].digits = 9;
    assert_eq!(repaired("digits: 6", "digits: 60"), expected);
    let mut expected = sample();
    expected.operators[3].profile.attempts = 30;
    assert_eq!(repaired("attempts: 12", "attempts: 31"), expected);
}

#[test]
fn what_can_be_worked_out_is_put_back() {
    for (sound, damaged) in [
        ("attempts: 12", "attempts: lots"),
        ("seconds: 180", "seconds: 0"),
        ("name: \"Ada", "name: \"\\u{1b}Ada"),
        ("outcome: defused", "outcome: out_of_time"),
        ("outcome: defused, code: \"23544", "outcome: 7, code: \"23544"),
        ("outcome: out_of_time", "outcome: 7"),
        ("digits: 5", "digits: 4"),
        ("operators:", "operator:"),
    ] {
        assert_eq!(repaired(sound, damaged), sample(), "{damaged}");
    }
}

#[test]
fn a_damaged_bomb_stays_armed_or_gives_way_to_a_fresh_one() {
    let bomb = |sound, damaged| repaired(sound, damaged).operators.remove(3).bomb;
    for (sound, damaged, guesses) in [
        ("left: 1180964", "left: 0", 3),
        ("pace: 97", "pace: 4000000000", 3),
        ("symbols: 6, attempts: 12", "symbols: 6, attempts: 2", 3),
        ("entry: \"31\"", "entry: \"x\"", 3),
        ("\"32453\"", "\"324\"", 2),
    ] {
        let mut bomb = bomb(sound, damaged).unwrap();
        (0..600).for_each(|_| _ = bomb.tick());
        assert_eq!((bomb.outcome(), bomb.attempts_used()), (None, guesses), "{damaged}");
    }
    assert_eq!(bomb("code: \"30114\"", "code: \"\""), None);
}

#[test]
fn no_profile_passes_for_a_preset_and_no_two_operators_share_an_id() {
    assert_eq!(repaired("(name: \"Coffee break", "(name: \"Expert").profiles[0].name, "Expert 2");
    let save = repaired("15835124551865577655", "9742206549772662228");
    assert_ne!(save.operators[0].id, save.operators[1].id);
}

#[test]
fn no_number_costs_an_operator_or_changes_who_is_alive() {
    let careers = |save: &Save| -> Vec<_> {
        save.operators.iter().map(|own| (own.is_alive(), own.mission())).collect()
    };
    let data = SAMPLE.find("data").unwrap();
    let starts = SAMPLE.match_indices(": ").map(|(at, _)| at + 2).filter(|&at| at > data);
    for start in starts.filter(|&at| SAMPLE.as_bytes()[at].is_ascii_digit()) {
        let end = start + SAMPLE[start..].find(|c: char| !c.is_ascii_digit()).unwrap();
        for number in ["0", "4294967295"] {
            let text = [&SAMPLE[..start], number, &SAMPLE[end..]].concat();
            let (save, _) = decode_repaired::<Save>(&text).unwrap();
            assert_eq!(careers(&save), careers(&sample()), "{number} at {start}");
            for operator in save.living() {
                let rules =
                    Mission::numbered(operator.mission()).stages(&operator.profile).remove(0);
                assert!(rules.attempts > 5 && rules.seconds > 60, "{number} at {start}");
                assert!(operator.bomb.iter().all(|bomb| bomb.outcome().is_none()));
            }
        }
    }
}
