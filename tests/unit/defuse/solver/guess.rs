//! Every preset and mission can be won by deduction.

use std::collections::BTreeMap;

use super::*;
use crate::games::defuse::content::{Adjustment, Mission};
use crate::games::defuse::rules::{Action, Bomb, Outcome};
use crate::sim::Stream;

/// The solver is charged this long for each guess, so the clock and its punishments count.
const THINKING_TICKS: u32 = 8 * 60;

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

fn play(profile: &Profile, random: &mut Random) -> Bomb {
    let mut bomb = Bomb::new(profile.clone(), false, Adjustment::default(), random);
    while bomb.outcome().is_none() {
        let guess = next_guess(profile, &bomb.guesses().collect::<Vec<_>>(), random).unwrap();
        for _ in 0..THINKING_TICKS {
            bomb.tick();
        }
        for action in guess.iter().copied().map(Action::Type).chain([Action::Submit]) {
            bomb.act(action);
        }
    }
    bomb
}

/// Plays each preset and its missions, up to where endless duty stops growing.
fn wins_99_percent(bombs_of: impl Fn(&Profile) -> usize) {
    let mut random = Random::new(9, Stream::Rules);
    for preset in Profile::presets() {
        let missions = (1..=32).map(|number| Mission::numbered(number).profile(preset));
        let mut profiles: Vec<_> = [preset.clone()].into_iter().chain(missions).collect();
        profiles.dedup();
        for profile in profiles {
            let bombs: Vec<_> =
                (0..bombs_of(&profile)).map(|_| play(&profile, &mut random)).collect();
            let won = bombs.iter().filter(|b| b.outcome() == Some(Outcome::Defused)).count();
            let most = bombs.iter().map(Bomb::attempts_used).max().unwrap();
            let (name, rules, played) = (&profile.name, profile.summary(), bombs.len());
            println!("{name}, {rules}: won {won} of {played}, in {most} guesses at most");
            assert!(won * 100 >= played * 99);
        }
    }
}

#[test]
fn the_solver_wins_on_every_preset_and_mission() {
    wins_99_percent(|profile| if profile.digits <= 6 { 100 } else { 10 });
}

#[test]
#[ignore = "takes minutes"]
fn the_solver_wins_500_bombs_of_every_preset_and_mission() {
    wins_99_percent(|_| 500);
}
