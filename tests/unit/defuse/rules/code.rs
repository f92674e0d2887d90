//! The answer to a guess.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::defuse::rules::{Answer, Clue, Evidence};

pub fn code(text: &str) -> Code {
    Code::try_from(text.to_owned()).unwrap()
}

#[test]
fn a_repeated_digit_is_counted_no_more_often_than_it_occurs() {
    for (secret, guess, exact, misplaced) in [
        ("1122", "1111", 2, 0),
        ("1122", "2211", 0, 4),
        ("1234", "1122", 1, 1),
        ("1000", "0111", 0, 2),
        ("1234", "5555", 0, 0),
    ] {
        let answer = Answer::between(&code(secret), &code(guess));
        assert_eq!(
            (answer.exact, answer.misplaced),
            (exact, Some(misplaced)),
            "{guess} against {secret}"
        );
    }
}

#[test]
fn a_digit_in_place_is_marked_before_an_earlier_misplaced_one() {
    use Mark::*;
    assert_eq!(code("0120").marks(&code("1102")), [Absent, Exact, Misplaced, Misplaced]);
}

/// Two codes of one length, from few enough digits that many repeat.
fn pairs() -> impl Strategy<Value = (Code, Code)> {
    (2..=9_usize, 2..=10_u8).prop_flat_map(|(digits, symbols)| {
        let code = || prop::collection::vec((0..symbols).prop_map(Digit), digits).prop_map(Code);
        (code(), code())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_answer_is_symmetric_and_bounded((a, b) in pairs()) {
        let answer = Answer::between(&a, &b);
        prop_assert_eq!(&answer, &Answer::between(&b, &a));
        prop_assert!(answer.right() <= Some(a.len()));
        prop_assert_eq!(answer.exact == a.len(), a == b);
        prop_assert_ne!((answer.exact, answer.misplaced), (a.len() - 1, Some(1)));
    }

    #[test]
    fn reordering_a_guess_keeps_the_number_right((a, b) in pairs(), turn in 0..9_usize) {
        let mut turned = b.0.clone();
        turned.rotate_left(turn % b.len());
        let right = |guess: &[Digit]| Answer::between(&a, guess).right();
        prop_assert_eq!(right(&b), right(&turned));
    }

    #[test]
    fn no_start_of_the_true_code_is_ever_ruled_out((secret, digits) in pairs()) {
        let clues = vec![Clue::new(digits.clone(), Some(Answer::between(&secret, &digits)))];
        let evidence = Evidence { digits: secret.len(), symbols: 10, clues, ..Evidence::default() };
        let mut places = vec![None; secret.len()];
        for (place, &digit) in secret.iter().enumerate().filter(|_| secret != digits) {
            places[place] = Some(digit);
            prop_assert_eq!(evidence.objection(&places), None);
        }
        prop_assert!(!evidence.admits(&digits));
    }
}
