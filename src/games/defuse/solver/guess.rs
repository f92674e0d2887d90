//! Finds a code that fits the evidence.
//!
//! Nine digits make a billion codes, so it never lists them. It chooses which digits the code
//! holds, and then looks for an order for them.

use crate::games::defuse::rules::{Code, Digit, DigitCounts, Evidence};
use crate::sim::Random;

/// How likely a digit is to be tried twice before it is tried once or not at all.
const PAIR_FIRST: f32 = 0.12;

/// There is one unless the evidence has been misremembered.
pub fn fitting_code(evidence: &Evidence, random: &mut Random) -> Option<Code> {
    let mut symbols: Vec<_> = Digit::first(evidence.symbols).collect();
    random.shuffle(&mut symbols);
    let mut search = CodeSearch { evidence, places: vec![None; evidence.digits], symbols, random };
    let mut answers = evidence.clues.iter().filter_map(|clue| clue.answer.as_ref());
    let is_found = match answers.any(|answer| answer.misplaced.is_none()) {
        // Such answers say nothing of digits apart from their places.
        true => search.arrange(0, &mut [u8::MAX; Digit::COUNT]),
        false => search.choose(0, &mut DigitCounts::default(), evidence.digits),
    };
    is_found.then(|| Code(search.places.into_iter().flatten().collect()))
}

struct CodeSearch<'a> {
    evidence: &'a Evidence,
    symbols: Vec<Digit>,
    places: Vec<Option<Digit>>,
    random: &'a mut Random,
}

impl CodeSearch<'_> {
    /// Shares `gaps` more digits out among the symbols from `next` on.
    fn choose(&mut self, next: usize, counts: &mut DigitCounts, gaps: usize) -> bool {
        if !self.evidence.admits_digits(counts, gaps) {
            return false;
        }
        if gaps == 0 {
            return self.arrange(0, &mut counts.clone());
        }
        let Some(&digit) = self.symbols.get(next) else { return false };
        let is_likely = self.random.chance(gaps as f32 / (self.symbols.len() - next) as f32);
        let first = match is_likely {
            true if self.random.chance(PAIR_FIRST) => [2, 1, 0],
            true => [1, 0, 2],
            false => [0, 1, 2],
        };
        for count in first.into_iter().chain(3..=gaps).filter(|&count| count <= gaps) {
            counts[digit.index()] = count as u8;
            if self.choose(next + 1, counts, gaps - count) {
                return true;
            }
        }
        counts[digit.index()] = 0;
        false
    }

    /// Fills the places from `place` on with the digits that are `spare`.
    fn arrange(&mut self, place: usize, spare: &mut DigitCounts) -> bool {
        if self.evidence.objection(&self.places).is_some() {
            return false;
        }
        if place == self.places.len() {
            return true;
        }
        let offset = self.random.whole(0..=self.symbols.len() as u32) as usize;
        for turn in 0..self.symbols.len() {
            let digit = self.symbols[(offset + turn) % self.symbols.len()];
            if spare[digit.index()] > 0 {
                self.places[place] = Some(digit);
                spare[digit.index()] -= 1;
                if self.arrange(place + 1, spare) {
                    return true;
                }
                spare[digit.index()] += 1;
            }
        }
        self.places[place] = None;
        false
    }
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/solver/guess.rs"]
mod tests;
