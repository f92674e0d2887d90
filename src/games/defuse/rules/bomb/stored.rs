//! A bomb in a save: two windows' copies of it become one, and a damaged one is made playable.

use super::Bomb;
use crate::games::defuse::content::Profile;
use crate::games::defuse::rules::Clock;

impl Bomb {
    /// Whether the two are copies of one bomb.
    pub fn is_same(&self, other: &Self) -> bool {
        self.code == other.code && self.profile == other.profile
    }

    /// Whether this copy has every guess that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        self.is_same(other) && self.guessed.starts_with(&other.guessed)
    }

    /// Takes in what was done to another copy. Every guess counts, whichever window made it, but a
    /// copy that has fallen behind can neither turn the clock back nor run it out.
    pub fn merge(&mut self, other: &Self) {
        if other.includes(self) {
            if other.guessed.len() > self.guessed.len()
                || other.elapsed >= self.elapsed
                || other.outcome().is_some()
            {
                self.clone_from(other);
            }
        } else if self.is_same(other) {
            for guess in &other.guessed {
                if self.outcome().is_none() && !self.guessed.contains(guess) {
                    self.entry.clone_from(guess);
                    self.submit();
                }
            }
        }
    }

    /// Fits the rest to the code, and leaves it armed. False if the code itself can't be played.
    pub fn mend(&mut self) -> bool {
        let (code, profile) = (&self.code, &mut self.profile);
        profile.digits = code.len() as u32;
        profile.symbols = code.iter().fold(profile.symbols, |n, d| n.max(d.index() as u32 + 1));
        self.guessed.retain(|guess| guess.len() == code.len() && guess != code);
        self.guessed.truncate(*Profile::ATTEMPTS.end() as usize - 1);
        profile.attempts = profile.attempts.max(self.guessed.len() as u32 + 1);
        self.entry.0.truncate(code.len());
        let fresh = Clock::new(profile.seconds, self.head_start);
        let punished = profile.punishment.percent.saturating_mul(self.guessed.len() as u32);
        self.clock = match self.clock {
            Some(clock) => Some(clock.mended(fresh, punished)),
            None => profile.timer.then_some(fresh),
        };
        Profile::DIGITS.contains(&profile.digits)
    }
}
