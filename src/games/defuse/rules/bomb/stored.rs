//! A bomb in a save: two windows' copies of it become one, and a damaged one is made playable.

use super::Bomb;
use super::answers::LieSeed;
use crate::games::defuse::content::{BombTwist, Profile};
use crate::games::defuse::rules::Clock;
use crate::games::defuse::rules::code::tally;

const MOST_STAGES: usize = 9;

impl Bomb {
    /// Whether the two are copies of one bomb.
    pub fn is_same(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|bomb| bomb.earlier.first().unwrap_or(bomb));
        own.code == other.code && own.profile == other.profile
    }

    /// Whether this copy has all that `other` has been told: every guess, and the tool's finding.
    pub fn includes(&self, other: &Self) -> bool {
        let has_guesses = self.stage() == other.stage() && self.guessed.starts_with(&other.guessed);
        let has_finding = self.tool_use.is_some() || other.tool_use.is_none();
        self.is_same(other) && (self.stage() > other.stage() || has_guesses && has_finding)
    }

    /// Takes in what was done to another copy. Every guess counts, whichever window made it, but a
    /// copy that has fallen behind can neither turn the clock back nor run it out.
    pub fn merge(&mut self, other: &Self) {
        if other.includes(self) {
            if !self.includes(other) || other.elapsed >= self.elapsed || other.outcome().is_some() {
                self.clone_from(other);
            }
        } else if self.is_same(other) && self.stage() == other.stage() {
            if self.tool_in_hand().is_some() {
                self.tool_use.clone_from(&other.tool_use);
            }
            for guess in &other.guessed {
                let is_playing = self.outcome().is_none() && self.stage() == other.stage();
                if is_playing && !self.guessed.contains(guess) {
                    self.try_code(guess.clone());
                }
            }
        }
    }

    /// Calls `change` on the profile of every stage.
    pub fn change_profiles(&mut self, mut change: impl FnMut(&mut Profile)) {
        change(&mut self.profile);
        self.earlier.iter_mut().chain(&mut self.later).for_each(|stage| change(&mut stage.profile));
    }

    /// Fits the rest to the code, and leaves it armed. False if the code itself can't be played.
    pub fn mend(&mut self) -> bool {
        for stages in [&mut self.earlier, &mut self.later] {
            stages.truncate(MOST_STAGES);
            stages.retain_mut(|stage| {
                (stage.earlier, stage.later) = (Vec::new(), Vec::new());
                stage.fit_to_code()
            });
        }
        self.later.iter_mut().for_each(|stage| stage.guessed.clear());
        let is_playable = self.fit_to_code();
        if self.is_open() {
            self.guessed.retain(|guess| *guess != self.code);
        }
        let (extra, profile) = (self.extra_attempts(), &mut self.profile);
        self.guessed.truncate((*Profile::ATTEMPTS.end() + extra) as usize - 1);
        profile.attempts =
            profile.attempts.max((self.guessed.len() as u32 + 1).saturating_sub(extra));
        let fresh = Clock::new(self.profile.seconds, self.head_start);
        let punished = self.profile.punishment.percent.saturating_mul(self.total_guesses());
        self.clock = match self.clock {
            Some(clock) => Some(clock.mended(fresh, punished)),
            None => self.profile.timer.then_some(fresh),
        };
        is_playable
    }

    /// A twist that the codes don't bear out is dropped.
    fn fit_to_code(&mut self) -> bool {
        let digits = self.code.len();
        if !Profile::DIGITS.contains(&(digits as u32)) {
            return false;
        }
        let is_twinned = self.has(BombTwist::Twins);
        self.twin.take_if(|twin| !is_twinned || twin.len() != digits || *twin == self.code);
        let holds = |&twist: &BombTwist| match twist {
            BombTwist::Twins => self.twin.is_some(),
            BombTwist::Unique => {
                self.codes().all(|code| tally(code.iter().copied()).iter().all(|&n| n <= 1))
            }
            _ => true,
        };
        self.profile.twists = self.profile.twists.iter().filter(holds).collect();
        self.lie = self.has(BombTwist::Liar).then(|| self.lie.unwrap_or(LieSeed(0)));
        let highest = self.codes().flat_map(|code| code.iter()).map(|digit| digit.index()).max();
        self.profile.symbols = self.profile.symbols.max(highest.unwrap_or(0) as u32 + 1);
        self.profile.digits = digits as u32;
        self.guessed.retain(|guess| guess.len() == digits);
        self.guessed.truncate(2 * *Profile::ATTEMPTS.end() as usize);
        self.entry.truncate(digits);
        self.notes.retain(|&place, _| place < digits);
        true
    }
}
