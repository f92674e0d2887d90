//! A player that sees only the feedback, and always guesses a code that is still possible.
//!
//! Nine digits make a billion codes, so it never lists them. It finds which digits a code could
//! hold, of which there are 48,620 choices at most, and then an order for them.

use super::{Code, Digit, Feedback, Guess, Profile};
use crate::sim::Random;

/// A code that fits every answer so far. There is one unless the answers lie.
pub fn next_guess(profile: &Profile, guesses: &[Guess], random: &mut Random) -> Option<Code> {
    if guesses.is_empty() {
        return Some(Code::random(profile.digits, profile.symbols, random));
    }
    let symbols: Vec<_> = Digit::first(profile.symbols).collect();
    let mut hands = Vec::new();
    deal(&mut Vec::new(), &symbols, profile.digits as usize, guesses, &mut hands);
    random.shuffle(&mut hands);
    hands.into_iter().find_map(|mut hand| {
        random.shuffle(&mut hand);
        arrange(&mut hand, 0, guesses).then_some(Code(hand))
    })
}

/// Collects every way to add `missing` digits from `symbols`, order aside, that gets as many
/// digits right in each guess as its answer says.
fn deal(
    hand: &mut Vec<Digit>,
    symbols: &[Digit],
    missing: usize,
    guesses: &[Guess],
    hands: &mut Vec<Vec<Digit>>,
) {
    let can_fit = |guess: &Guess| {
        let right = Feedback::between(hand, &guess.digits).right();
        (right..=right + missing).contains(&guess.feedback.right())
    };
    if !guesses.iter().all(can_fit) {
        return;
    }
    if missing == 0 {
        return hands.push(hand.clone());
    }
    for (index, &digit) in symbols.iter().enumerate() {
        hand.push(digit);
        deal(hand, &symbols[index..], missing - 1, guesses, hands);
        hand.pop();
    }
}

/// Reorders `hand` after its first `placed` digits until no guess rules it out, if it can.
fn arrange(hand: &mut [Digit], placed: usize, guesses: &[Guess]) -> bool {
    if guesses.iter().any(|guess| guess.rules_out(&hand[..placed])) {
        return false;
    }
    for next in placed..hand.len() {
        if hand[placed..next].contains(&hand[next]) {
            continue;
        }
        hand.swap(placed, next);
        if arrange(hand, placed + 1, guesses) {
            return true;
        }
        hand.swap(placed, next);
    }
    placed == hand.len()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::games::defuse::rules::code::tests::code;
    use crate::games::defuse::rules::{Adjustment, Bomb, Command, Mission, Outcome};
    use crate::sim::Stream;

    /// The solver is charged this long for each guess, so the clock and its punishments count.
    const THINKING_TICKS: u32 = 8 * 60;

    fn split<'a>(codes: &[&'a Code], guess: &Code) -> BTreeMap<Feedback, Vec<&'a Code>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &code in codes {
            groups.entry(Feedback::between(code, guess)).or_default().push(code);
        }
        groups
    }

    /// How many guesses Knuth's minimax takes for each of `possible`, starting with `guess`.
    fn knuth(all: &[Code], possible: &[&Code], guess: &Code) -> Vec<u32> {
        let finish = |left: Vec<&Code>| {
            if left == [guess] {
                return vec![1];
            }
            let worst_case = |next: &&Code| {
                (split(&left, next).values().map(Vec::len).max(), !left.contains(next))
            };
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
            for command in guess.iter().copied().map(Command::Type).chain([Command::Submit]) {
                bomb.act(command);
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
}
