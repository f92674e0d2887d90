//! One guess and its answer, and how another code can disagree with them.

use std::cmp::Ordering;

use super::code::tally;
use super::{Code, Digit, DigitCounts, Mark};

/// What the laptop shows of a code's answer to a guess.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer {
    /// How many digits are right and in place.
    pub exact: usize,
    /// How many more are right but elsewhere, unless that is withheld.
    pub misplaced: Option<usize>,
    /// How the code compares with the guess, if the bomb has a gauge.
    pub gauge: Option<Ordering>,
    /// What each digit earned, if that is shown.
    pub marks: Option<Vec<Mark>>,
}

impl Answer {
    /// Mastermind's.
    pub fn between(code: &Code, guess: &[Digit]) -> Self {
        let marks = code.marks(guess);
        let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
        let (exact, misplaced) = (count(Mark::Exact), Some(count(Mark::Misplaced)));
        Self { exact, misplaced, gauge: None, marks: None }
    }

    /// The digits that are right, wherever they stand.
    pub fn right(&self) -> Option<usize> {
        self.misplaced.map(|misplaced| self.exact + misplaced)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Code,
    /// None if it is yet to come, or has faded.
    pub answer: Option<Answer>,
    counts: DigitCounts,
}

/// Why a code would not have given a clue's answer. The numbers are its own, and the answer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    TooManyInPlace(usize, usize),
    TooFewInPlace(usize, usize),
    TooManyShared(usize, usize),
    TooFewShared(usize, usize),
    /// The gauge said that the code compares so with the guess.
    Gauge(Ordering),
    /// The digit in this place of the guess would have earned another mark.
    Mark(usize),
}

impl Clue {
    pub fn new(guess: Code, answer: Option<Answer>) -> Self {
        Self { counts: tally(guess.iter().copied()), guess, answer }
    }

    pub fn counts(&self) -> DigitCounts {
        self.counts
    }

    pub fn in_place(&self, places: &[Option<Digit>]) -> usize {
        places.iter().zip(self.guess.iter()).filter(|&(&own, &digit)| own == Some(digit)).count()
    }

    /// How a code that starts like `places` compares with the guess, as far as can be told.
    pub fn order(&self, places: &[Option<Digit>]) -> Ordering {
        let typed = places.iter().map_while(|&digit| digit).zip(self.guess.iter());
        typed
            .map(|(own, digit)| own.cmp(digit))
            .find(|order| order.is_ne())
            .unwrap_or(Ordering::Equal)
    }

    /// For a code that has the digits in `counts`, in any order, and `gaps` more.
    pub fn digits_mismatch(&self, counts: &DigitCounts, gaps: usize) -> Option<Mismatch> {
        let right = self.answer.as_ref()?.right()?;
        let shared =
            usize::from(counts.iter().zip(self.counts).map(|(&a, b)| a.min(b)).sum::<u8>());
        if shared > right {
            return Some(Mismatch::TooManyShared(shared, right));
        }
        (shared + gaps < right).then_some(Mismatch::TooFewShared(shared + gaps, right))
    }

    /// For a whole code the test is exact; for one with gaps it never objects wrongly.
    pub fn mismatch(
        &self,
        places: &[Option<Digit>],
        counts: &DigitCounts,
        gaps: usize,
    ) -> Option<Mismatch> {
        let (answer, kept) = (self.answer.as_ref()?, self.in_place(places));
        if kept > answer.exact {
            return Some(Mismatch::TooManyInPlace(kept, answer.exact));
        }
        if kept + gaps < answer.exact {
            return Some(Mismatch::TooFewInPlace(kept + gaps, answer.exact));
        }
        let gauge = || answer.gauge.filter(|gauge| self.order(places) == gauge.reverse());
        self.digits_mismatch(counts, gaps)
            .or_else(|| gauge().map(Mismatch::Gauge))
            .or_else(|| self.wrong_mark(answer, places, counts).map(Mismatch::Mark))
    }

    fn wrong_mark(
        &self,
        answer: &Answer,
        places: &[Option<Digit>],
        counts: &DigitCounts,
    ) -> Option<usize> {
        let marks = answer.marks.as_ref()?;
        let marked = || self.guess.iter().copied().zip(marks.iter().copied());
        let earned = tally(marked().filter(|&(_, mark)| mark != Mark::Absent).map(|pair| pair.0));
        marked().zip(places).position(|((digit, mark), own)| {
            let is_spare = mark == Mark::Absent && answer.misplaced.is_some();
            own.is_some_and(|own| (own == digit) != (mark == Mark::Exact))
                || is_spare && counts[digit.index()] > earned[digit.index()]
        })
    }
}
