//! A player that sees only the answers, and always guesses a code that is still possible.
//!
//! Nine digits make a billion codes, so it never lists them. It finds which digits a code could
//! hold, of which there are 48,620 choices at most, and then an order for them.

use crate::games::defuse::content::Profile;
use crate::games::defuse::rules::{Answer, Code, Digit, Guess};
use crate::sim::Random;

/// A code that fits every answer so far. There is one unless the answers lie.
pub fn next_guess(profile: &Profile, guesses: &[Guess], random: &mut Random) -> Option<Code> {
    if guesses.is_empty() {
        return Some(Code::random(profile.digits, profile.symbols, random));
    }
    let symbols: Vec<_> = Digit::first(profile.symbols).collect();
    let mut choices = Vec::new();
    choose_digits(&mut Vec::new(), &symbols, profile.digits as usize, guesses, &mut choices);
    random.shuffle(&mut choices);
    choices.into_iter().find_map(|mut chosen| {
        random.shuffle(&mut chosen);
        arrange(&mut chosen, 0, guesses).then_some(Code(chosen))
    })
}

/// Collects every way to add `missing` digits from `symbols`, order aside, that gets as many
/// digits right in each guess as its answer says.
fn choose_digits(
    chosen: &mut Vec<Digit>,
    symbols: &[Digit],
    missing: usize,
    guesses: &[Guess],
    choices: &mut Vec<Vec<Digit>>,
) {
    let can_fit = |guess: &Guess| {
        let right = Answer::between(chosen, &guess.digits).right();
        (right..=right + missing).contains(&guess.answer.right())
    };
    if !guesses.iter().all(can_fit) {
        return;
    }
    if missing == 0 {
        return choices.push(chosen.clone());
    }
    for (index, &digit) in symbols.iter().enumerate() {
        chosen.push(digit);
        choose_digits(chosen, &symbols[index..], missing - 1, guesses, choices);
        chosen.pop();
    }
}

/// Reorders `chosen` after its first `placed` digits until no guess rules it out, if it can.
fn arrange(chosen: &mut [Digit], placed: usize, guesses: &[Guess]) -> bool {
    if guesses.iter().any(|guess| guess.rules_out(&chosen[..placed])) {
        return false;
    }
    for next in placed..chosen.len() {
        if chosen[placed..next].contains(&chosen[next]) {
            continue;
        }
        chosen.swap(placed, next);
        if arrange(chosen, placed + 1, guesses) {
            return true;
        }
        chosen.swap(placed, next);
    }
    placed == chosen.len()
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/solver/guess.rs"]
mod tests;
