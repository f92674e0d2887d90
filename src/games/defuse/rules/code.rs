//! Codes, and Mastermind's feedback on a guess.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::sim::Random;

/// One digit, from 0 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Digit(u8);

impl Digit {
    pub const COUNT: usize = 10;

    /// The first `symbols` digits, from 0 up.
    pub fn first(symbols: u32) -> impl Iterator<Item = Self> {
        (0..symbols.min(Self::COUNT as u32) as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<char> for Digit {
    type Error = String;

    fn try_from(c: char) -> Result<Self, String> {
        c.to_digit(10).map(|value| Self(value as u8)).ok_or_else(|| format!("{c:?} is no digit"))
    }
}

impl From<Digit> for char {
    fn from(digit: Digit) -> Self {
        Self::from(b'0' + digit.0)
    }
}

/// A row of digits: a secret, a guess, or as much of one as has been typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(pub Vec<Digit>);

impl Code {
    pub fn random(digits: u32, symbols: u32, random: &mut Random) -> Self {
        let highest = symbols.clamp(1, Digit::COUNT as u32) - 1;
        Self((0..digits).map(|_| Digit(random.whole(0..=highest) as u8)).collect())
    }

    /// What each digit of `guess` earns. A digit of the code answers for one guessed digit at
    /// most: the one in its place, or else the leftmost.
    pub fn marks(&self, guess: &[Digit]) -> Vec<Mark> {
        let pairs = || self.iter().zip(guess);
        let mut unclaimed = tally(pairs().filter(|(own, guessed)| own != guessed).map(|p| *p.0));
        pairs()
            .map(|(own, guessed)| match &mut unclaimed[guessed.index()] {
                _ if own == guessed => Mark::Exact,
                0 => Mark::Absent,
                spare => {
                    *spare -= 1;
                    Mark::Misplaced
                }
            })
            .collect()
    }
}

impl Deref for Code {
    type Target = [Digit];

    fn deref(&self) -> &[Digit] {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().copied().map(char::from).collect::<String>())
    }
}

impl TryFrom<String> for Code {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.chars().map(Digit::try_from).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

/// What one guessed digit earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Exact,
    Misplaced,
    Absent,
}

/// How many digits are right and in place, and how many more are right but elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Feedback {
    pub exact: usize,
    pub misplaced: usize,
}

impl Feedback {
    pub fn between(code: &[Digit], guess: &[Digit]) -> Self {
        let exact = code.iter().zip(guess).filter(|(own, guessed)| own == guessed).count();
        let (in_code, in_guess) = (tally(code.iter().copied()), tally(guess.iter().copied()));
        let shared: usize = in_code.iter().zip(in_guess).map(|(&a, b)| a.min(b)).sum();
        Self { exact, misplaced: shared - exact }
    }

    /// The digits that are right, wherever they stand.
    pub fn right(self) -> usize {
        self.exact + self.misplaced
    }
}

/// A guess with its answer: all that a player may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Guess {
    pub digits: Code,
    #[serde(flatten)]
    pub feedback: Feedback,
}

impl Guess {
    /// Whether this answer proves that the code does not begin with `start`. For a whole code the
    /// test is exact; for a part it never objects wrongly.
    pub fn rules_out(&self, start: &[Digit]) -> bool {
        let untyped = self.digits.len().saturating_sub(start.len());
        let so_far = Feedback::between(start, &self.digits);
        let can_reach = |have: usize, need: usize| (have..=have + untyped).contains(&need);
        !can_reach(so_far.exact, self.feedback.exact)
            || !can_reach(so_far.right(), self.feedback.right())
    }
}

fn tally(digits: impl Iterator<Item = Digit>) -> [usize; Digit::COUNT] {
    let mut counts = [0; Digit::COUNT];
    digits.for_each(|digit| counts[digit.index()] += 1);
    counts
}

#[cfg(test)]
pub mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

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
            let feedback = Feedback::between(&code(secret), &code(guess));
            assert_eq!(feedback, Feedback { exact, misplaced }, "{guess} against {secret}");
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
            let code =
                || prop::collection::vec((0..symbols).prop_map(Digit), digits).prop_map(Code);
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
        fn feedback_is_symmetric_and_bounded((a, b) in pairs()) {
            let feedback = Feedback::between(&a, &b);
            prop_assert_eq!(feedback, Feedback::between(&b, &a));
            prop_assert!(feedback.right() <= a.len());
            prop_assert_eq!(feedback.exact == a.len(), a == b);
            prop_assert_ne!(feedback, Feedback { exact: a.len() - 1, misplaced: 1 });
        }

        #[test]
        fn counting_agrees_with_pairing_digits_off((a, b) in pairs()) {
            let count = |wanted| a.marks(&b).into_iter().filter(|&mark| mark == wanted).count();
            let paired = Feedback { exact: count(Mark::Exact), misplaced: count(Mark::Misplaced) };
            prop_assert_eq!(Feedback::between(&a, &b), paired);
        }

        #[test]
        fn reordering_a_guess_keeps_the_number_right((a, b) in pairs(), turn in 0..9_usize) {
            let mut turned = b.0.clone();
            turned.rotate_left(turn % b.len());
            let right = |guess: &[Digit]| Feedback::between(&a, guess).right();
            prop_assert_eq!(right(&b), right(&turned));
        }

        #[test]
        fn no_start_of_the_true_code_is_ever_ruled_out((secret, digits) in pairs()) {
            let guess = Guess { feedback: Feedback::between(&secret, &digits), digits };
            prop_assert!((0..=secret.len()).all(|typed| !guess.rules_out(&secret[..typed])));
            prop_assert_eq!(guess.rules_out(&guess.digits), guess.digits != secret);
        }
    }
}
