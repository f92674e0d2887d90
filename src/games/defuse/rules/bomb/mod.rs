//! One bomb, from arming to defusal or blast. It is plain data, and is saved whole.

mod stored;

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Action, Answer, Clock, Code, Digit, Event, Guess, Outcome};
use crate::games::defuse::content::{Adjustment, Profile, SiteId};
use crate::sim::Random;
use crate::time::{TICKS_PER_SECOND, Ticks};

/// The share of the full reward that the slowest defusal earns.
const LEAST_REWARD: f32 = 0.25;
/// Tension rises over this many last seconds, and this many last attempts.
const TENSE_SECONDS: f32 = 90.0;
const TENSE_ATTEMPTS: f32 = 5.0;

/// Tension in three steps: high in the last minute or three attempts, dire in the last half or one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Low,
    High,
    Dire,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    pub profile: Profile,
    #[serde(default, deserialize_with = "SiteId::or_first")]
    pub site: SiteId,
    /// Whether the laptop shows which digits earned the markers.
    pub assisted: bool,
    /// Whether it was armed under `--seed`, so that its code may have been known beforehand.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub known_seed: bool,
    /// What the last defusal did for this clock.
    pub head_start: Adjustment,
    code: Code,
    guessed: Vec<Code>,
    #[serde(default)]
    entry: Code,
    ruled_out: BTreeSet<Digit>,
    clock: Option<Clock>,
    elapsed: Ticks,
}

impl Bomb {
    pub fn new(profile: Profile, assisted: bool, reward: Adjustment, random: &mut Random) -> Self {
        Self {
            code: Code::random(profile.digits, profile.symbols, random),
            clock: profile.timer.then(|| Clock::new(profile.seconds, reward)),
            head_start: if profile.timer { reward } else { Adjustment::default() },
            profile,
            site: SiteId::default(),
            assisted,
            known_seed: false,
            guessed: Vec::new(),
            entry: Code::default(),
            ruled_out: BTreeSet::new(),
            elapsed: Ticks::ZERO,
        }
    }

    pub fn at(self, site: SiteId) -> Self {
        Self { site, ..self }
    }

    /// Carries out `action`, unless all is over.
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let missing = self.code.len().saturating_sub(self.entry.len());
        match action {
            Action::Type(digit) | Action::RuleOut(digit) if !self.may_hold(digit) => {
                vec![Event::OutOfRange]
            }
            Action::Type(_) if missing == 0 => vec![Event::Full],
            Action::Type(digit) => {
                self.entry.0.push(digit);
                vec![Event::Typed(digit)]
            }
            Action::Erase => self.entry.0.pop().map(|_| Event::Erased).into_iter().collect(),
            Action::Clear => {
                self.entry.0.clear();
                vec![Event::Erased]
            }
            Action::RuleOut(digit) => {
                if !self.ruled_out.remove(&digit) {
                    self.ruled_out.insert(digit);
                }
                vec![Event::Marked]
            }
            Action::Submit if missing > 0 => vec![Event::TooShort(self.entry.len())],
            Action::Submit => self.submit(),
            Action::SwitchView | Action::Skip => Vec::new(),
        }
    }

    fn submit(&mut self) -> Vec<Event> {
        let guess = std::mem::take(&mut self.entry);
        let mut events = Vec::new();
        if guess != self.code {
            events.push(Event::Wrong(Answer::between(&self.code, &guess)));
            let punishment = self.profile.punishment;
            if let Some(clock) = self.clock.as_mut().filter(|_| !punishment.is_off()) {
                clock.punish(punishment);
                events.push(Event::Punished(punishment));
            }
        }
        self.guessed.push(guess);
        events.extend(self.outcome().map(Event::Ended));
        events
    }

    /// Lets one tick pass, unless all is over.
    pub fn tick(&mut self) -> Option<Event> {
        if self.outcome().is_some() {
            return None;
        }
        self.elapsed.count_up();
        let changed = self.clock.as_mut()?.tick();
        self.outcome().map(Event::Ended).or(changed.then_some(Event::Second))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.guessed.last() == Some(&self.code) {
            Some(Outcome::Defused)
        } else if self.attempts_left() == 0 {
            Some(Outcome::OutOfAttempts)
        } else {
            self.clock.filter(|clock| clock.has_run_out()).map(|_| Outcome::OutOfTime)
        }
    }

    pub fn is_defused(&self) -> bool {
        self.outcome() == Some(Outcome::Defused)
    }

    /// What defusing it now earns for the next bomb: more, the more time is left.
    pub fn reward(&self) -> Adjustment {
        self.clock.map_or_else(Adjustment::default, |clock| {
            self.profile.reward.scaled(LEAST_REWARD + (1.0 - LEAST_REWARD) * clock.share_left())
        })
    }

    /// The index of the first guess whose answer the entry contradicts, if the profile tells.
    pub fn contradiction(&self) -> Option<usize> {
        let tells = self.profile.warnings;
        self.guesses().position(|guess| tells && guess.rules_out(&self.entry))
    }

    /// How near the blast is, from 0 to 1, by time or by attempts.
    pub fn tension(&self) -> f32 {
        let by_time = self.clock.map_or(0.0, |clock| 1.0 - clock.shown() as f32 / TENSE_SECONDS);
        let by_attempts = 1.0 - self.attempts_left() as f32 / TENSE_ATTEMPTS;
        by_time.max(by_attempts).max(0.0)
    }

    pub fn danger(&self) -> Danger {
        match self.tension() {
            ..0.33 => Danger::Low,
            ..0.66 => Danger::High,
            _ => Danger::Dire,
        }
    }

    pub fn guesses(&self) -> impl Iterator<Item = Guess> {
        self.guessed.iter().map(|digits| Guess {
            digits: digits.clone(),
            answer: Answer::between(&self.code, digits),
        })
    }

    pub fn attempts_used(&self) -> u32 {
        self.guessed.len() as u32
    }

    pub fn attempts_left(&self) -> u32 {
        self.profile.attempts.saturating_sub(self.attempts_used())
    }

    pub fn may_hold(&self, digit: Digit) -> bool {
        digit.index() < self.profile.symbols as usize
    }

    pub fn is_ruled_out(&self, digit: Digit) -> bool {
        self.ruled_out.contains(&digit)
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn entry(&self) -> &Code {
        &self.entry
    }

    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// Rounded up.
    pub fn seconds_taken(&self) -> u32 {
        self.elapsed.0.div_ceil(TICKS_PER_SECOND)
    }

    pub fn elapsed(&self) -> Ticks {
        self.elapsed
    }
}

#[cfg(test)]
#[path = "../../../../../tests/unit/defuse/rules/bomb.rs"]
mod tests;
