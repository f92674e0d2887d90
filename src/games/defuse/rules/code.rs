//! Codes, and Mastermind's answer to a guess.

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

    pub fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }
}

impl TryFrom<char> for Digit {
    type Error = String;

    fn try_from(c: char) -> Result<Self, String> {
        c.to_digit(10).map(|value| Self(value as u8)).ok_or_else(|| format!("{c:?} is no digit"))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Digit> for char {
    fn from(digit: Digit) -> Self {
        Self::from(b'0' + digit.0)
    }
}

/// A row of digits: a secret or a guess.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(pub Vec<Digit>);

impl Code {
    pub fn random(digits: u32, symbols: u32, random: &mut Random) -> Self {
        let highest = symbols.clamp(1, Digit::COUNT as u32) - 1;
        Self((0..digits).map(|_| Digit(random.whole(0..=highest) as u8)).collect())
    }

    /// One in which no digit occurs twice.
    pub fn random_unique(digits: u32, symbols: u32, random: &mut Random) -> Self {
        let mut all: Vec<_> = Digit::first(symbols.max(digits)).collect();
        random.shuffle(&mut all);
        all.truncate(digits as usize);
        Self(all)
    }

    pub fn sum(&self) -> usize {
        self.iter().map(|digit| digit.index()).sum()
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

/// How often each digit occurs.
pub type DigitCounts = [u8; Digit::COUNT];

pub fn tally(digits: impl Iterator<Item = Digit>) -> DigitCounts {
    let mut counts = [0; Digit::COUNT];
    digits.for_each(|digit| counts[digit.index()] += 1);
    counts
}

#[cfg(test)]
#[path = "../../../../tests/unit/defuse/rules/code.rs"]
pub mod tests;
