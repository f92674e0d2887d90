//! Counts exactly how many codes fit some evidence, a little at a time.
//!
//! Nine digits make a billion codes, so it never lists them. It fills one place after another, and
//! merges all the beginnings that no clue can tell apart.

use fnv::FnvHashMap;

use super::code::tally;
use super::{Digit, DigitCounts, Evidence};

/// One beginning of a code, and how many it stands for.
type Beginnings = (Vec<Option<Digit>>, u64);

pub struct Census {
    evidence: Evidence,
    /// Beyond so many of a digit, more of it changes nothing.
    caps: DigitCounts,
    /// The place that is being filled.
    place: usize,
    waiting: Vec<Beginnings>,
    /// Only sums are taken from it, so its order doesn't matter.
    longer: FnvHashMap<Vec<u8>, Beginnings>,
}

impl Census {
    pub fn new(evidence: Evidence) -> Self {
        let most_guessed = |digit: usize| {
            let counts = evidence.clues.iter().map(|clue| clue.counts()[digit]);
            counts.fold(u8::from(evidence.is_unique), u8::max)
        };
        Self {
            caps: std::array::from_fn(most_guessed),
            place: 0,
            waiting: vec![(vec![None; evidence.digits], 1)],
            longer: FnvHashMap::default(),
            evidence,
        }
    }

    /// Extends up to `budget` beginnings, and takes them off it. Gives the count once it is known.
    pub fn advance(&mut self, budget: &mut u32) -> Option<u64> {
        while self.place < self.evidence.digits {
            while !self.waiting.is_empty() {
                *budget = budget.checked_sub(1)?;
                self.extend_one();
            }
            self.waiting = self.longer.drain().map(|(_, beginnings)| beginnings).collect();
            self.place += 1;
        }
        Some(self.waiting.iter().map(|(_, count)| count).sum())
    }

    fn extend_one(&mut self) {
        let Some((mut places, count)) = self.waiting.pop() else { return };
        let mut key = Vec::new();
        for digit in Digit::first(self.evidence.symbols) {
            places[self.place] = Some(digit);
            if self.evidence.objection(&places).is_none() {
                self.describe(&places, &mut key);
                match self.longer.get_mut(&key) {
                    Some((_, alike)) => *alike += count,
                    None => _ = self.longer.insert(key.clone(), (places.clone(), count)),
                }
            }
        }
    }

    /// Writes into `key` all about a beginning that bears on which endings fit it.
    fn describe(&self, places: &[Option<Digit>], key: &mut Vec<u8>) {
        let (evidence, typed) = (&self.evidence, || places.iter().flatten().copied());
        let (counts, gaps) = (tally(typed()), evidence.digits - self.place - 1);
        key.clear();
        key.extend(counts.iter().zip(self.caps).map(|(&count, cap)| count.min(cap)));
        key.extend(evidence.sum.map(|_| typed().map(Digit::index).sum::<usize>() as u8));
        for (index, clue) in evidence.clues.iter().enumerate() {
            let has_gauge = clue.answer.as_ref().is_some_and(|answer| answer.gauge.is_some());
            let is_lie =
                index < evidence.suspects && clue.mismatch(places, &counts, gaps).is_some();
            key.push(clue.in_place(places) as u8 | u8::from(is_lie) << 7);
            key.extend(has_gauge.then(|| clue.order(places) as u8));
        }
    }
}
