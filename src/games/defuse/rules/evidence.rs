//! All that the screen tells of one code. Warnings, the lesson, the debrief and the solver reason
//! from this alone, so none of them can know more than the player.

use super::code::tally;
use super::{Clue, Code, Digit, DigitCounts, Mismatch};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub digits: usize,
    pub symbols: u32,
    /// One for each guess, in order.
    pub clues: Vec<Clue>,
    /// Exactly one of so many first answers is false.
    pub suspects: usize,
    pub is_unique: bool,
    pub sum: Option<usize>,
    /// Whether each place is odd; empty if that isn't known.
    pub odd: Vec<bool>,
    /// What a tool has found.
    pub probed: Option<(usize, Digit)>,
    pub absent: Code,
}

/// Why an entry can't be the code. Guesses and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Tried(usize),
    /// `excused` is an earlier guess that it also contradicts, whose answer might be the lie.
    Contradicts {
        guess: usize,
        why: Mismatch,
        excused: Option<usize>,
    },
    /// It agrees with every answer of which one is a lie.
    NoLie,
    Twice(Digit),
    Absent(Digit),
    /// Its digits add up to at least this, or at most that.
    SumTooHigh(usize),
    SumTooLow(usize),
    Parity(usize),
    Probed(usize, Digit),
}

impl Objection {
    pub fn guess(self) -> Option<usize> {
        match self {
            Self::Tried(guess) | Self::Contradicts { guess, .. } => Some(guess),
            _ => None,
        }
    }
}

impl Evidence {
    /// For a whole code the test is exact; for one with gaps it never objects wrongly.
    pub fn objection(&self, places: &[Option<Digit>]) -> Option<Objection> {
        let counts = tally(places.iter().flatten().copied());
        let gaps = places.iter().filter(|place| place.is_none()).count();
        let tried = || {
            let is_same = |clue: &Clue| gaps == 0 && clue.in_place(places) == self.digits;
            self.clues.iter().position(is_same).map(Objection::Tried)
        };
        tried()
            .or_else(|| self.objection_by_place(places))
            .or_else(|| self.objection_by_count(&counts, gaps))
            .or_else(|| self.contradiction(|clue| clue.mismatch(places, &counts, gaps), gaps == 0))
    }

    pub fn admits(&self, code: &[Digit]) -> bool {
        self.objection(&Vec::from_iter(code.iter().copied().map(Some))).is_none()
    }

    /// False only if no code has the digits in `counts`, in any order, and `gaps` more.
    pub fn admits_digits(&self, counts: &DigitCounts, gaps: usize) -> bool {
        self.objection_by_count(counts, gaps).is_none()
            && self.contradiction(|clue| clue.digits_mismatch(counts, gaps), false).is_none()
    }

    /// Whether `digit` may stand in `place`, by what is known of that place alone.
    pub fn allows(&self, place: usize, digit: Digit) -> bool {
        self.objection_at(place, digit).is_none()
    }

    /// Puts back the answers that have faded since `earlier`.
    pub fn recall(&mut self, earlier: &Self) {
        for (clue, old) in self.clues.iter_mut().zip(&earlier.clues) {
            if clue.answer.is_none() {
                clue.answer.clone_from(&old.answer);
            }
        }
    }

    fn objection_at(&self, place: usize, digit: Digit) -> Option<Objection> {
        match self.probed {
            Some((at, found)) if at == place && found != digit => {
                Some(Objection::Probed(at, found))
            }
            _ => {
                (self.odd.get(place) == Some(&!digit.is_odd())).then_some(Objection::Parity(place))
            }
        }
    }

    fn objection_by_place(&self, places: &[Option<Digit>]) -> Option<Objection> {
        places.iter().enumerate().find_map(|(place, &digit)| self.objection_at(place, digit?))
    }

    fn objection_by_count(&self, counts: &DigitCounts, gaps: usize) -> Option<Objection> {
        if let Some(&digit) = self.absent.iter().find(|digit| counts[digit.index()] > 0) {
            return Some(Objection::Absent(digit));
        }
        if self.is_unique
            && let Some(digit) = Digit::first(self.symbols).find(|digit| counts[digit.index()] > 1)
        {
            return Some(Objection::Twice(digit));
        }
        let sum = self.sum?;
        let least: usize =
            counts.iter().enumerate().map(|(digit, &n)| digit * usize::from(n)).sum();
        let most = least + gaps * self.symbols.saturating_sub(1) as usize;
        if least > sum {
            return Some(Objection::SumTooHigh(least));
        }
        (most < sum).then_some(Objection::SumTooLow(most))
    }

    /// The first mismatch that a lie can't excuse. Only a test that `is_exact` can miss the lie.
    fn contradiction(
        &self,
        mismatch: impl Fn(&Clue) -> Option<Mismatch>,
        is_exact: bool,
    ) -> Option<Objection> {
        let mut excused = None;
        for (guess, clue) in self.clues.iter().enumerate() {
            match mismatch(clue) {
                None => {}
                Some(_) if guess < self.suspects && excused.is_none() => excused = Some(guess),
                Some(why) => {
                    let excused = excused.filter(|_| guess < self.suspects);
                    return Some(Objection::Contradicts { guess, why, excused });
                }
            }
        }
        let shown = self.clues.iter().take(self.suspects).filter(|clue| clue.answer.is_some());
        let has_lied = is_exact && self.suspects > 0 && shown.count() == self.suspects;
        (has_lied && excused.is_none()).then_some(Objection::NoLie)
    }
}
