//! The search and the census agree with brute force, under every pair of twists.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::*;
use crate::games::defuse::content::{BombTwist, Profile};
use crate::games::defuse::rules::{Answer, Bomb, Census, LaptopAction};
use crate::sim::Stream;

fn code(text: &str) -> Code {
    Code::try_from(text.to_owned()).unwrap()
}

fn split<'a>(codes: &[&'a Code], guess: &Code) -> BTreeMap<Answer, Vec<&'a Code>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &code in codes {
        groups.entry(Answer::between(code, guess)).or_default().push(code);
    }
    groups
}

/// How many guesses Knuth's minimax takes for each of `possible`, starting with `guess`.
fn knuth(all: &[Code], possible: &[&Code], guess: &Code) -> Vec<u32> {
    let finish = |left: Vec<&Code>| {
        if left == [guess] {
            return vec![1];
        }
        let worst_case =
            |next: &&Code| (split(&left, next).values().map(Vec::len).max(), !left.contains(next));
        let next = all.iter().min_by_key(worst_case).unwrap();
        knuth(all, &left, next).into_iter().map(|guesses| guesses + 1).collect()
    };
    split(possible, guess).into_values().flat_map(finish).collect()
}

#[test]
fn knuth_beats_all_1296_codes_within_five_guesses() {
    let spell = |n: u32| format!("{}{}{}{}", n / 216, n / 36 % 6, n / 6 % 6, n % 6);
    let all: Vec<_> = (0..1296).map(|n| code(&spell(n))).collect();
    let guesses = knuth(&all, &all.iter().collect::<Vec<_>>(), &code("0011"));
    assert_eq!(guesses.len(), 1296);
    assert_eq!(guesses.iter().max(), Some(&5));
    assert_eq!(guesses.iter().sum::<u32>(), 5801, "the strategy's well-known total");
}

#[test]
fn the_true_code_always_fits_and_the_census_is_exact() {
    let all: Vec<_> =
        (0..216).map(|n| code(&format!("{}{}{}", n / 36, n / 6 % 6, n % 6))).collect();
    let (twists, mut random) = (BombTwist::VARIANTS, Random::new(9, Stream::Rules));
    for pair in twists.iter().flat_map(|&a| twists.iter().map(move |&b| [a, b])) {
        let profile = Profile {
            digits: 3,
            symbols: 6,
            twists: pair.into_iter().collect(),
            ..Profile::default()
        };
        let mut bomb = Bomb::new(profile, pair[0] < pair[1], Default::default(), &mut random);
        while bomb.outcome().is_none() {
            let evidence = bomb.evidence(bomb.armed_sides().next().unwrap());
            assert!(evidence.admits(bomb.code()), "{bomb:?}");
            let fitting = all.iter().filter(|code| evidence.admits(code)).count() as u64;
            assert_eq!(Census::new(evidence.clone()).advance(&mut 1000), Some(fitting), "{bomb:?}");
            let guess = fitting_code(&evidence, &mut random).unwrap();
            assert!(evidence.admits(&guess));
            for action in
                guess.iter().copied().map(LaptopAction::Type).chain([LaptopAction::Submit])
            {
                bomb.act(action);
            }
            assert_eq!(ron::from_str(&ron::to_string(&bomb).unwrap()).as_ref(), Ok(&bomb));
        }
    }
}
