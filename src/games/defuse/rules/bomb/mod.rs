//! One bomb, from arming to defusal or blast. It is plain data, and is saved whole.

mod answers;
mod stages;
mod stored;
mod tools;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use answers::LieSeed;
pub use answers::{Guess, Response};
use serde::{Deserialize, Serialize};
use tools::{Finding, ToolUse};

use super::{Clock, Code, CodeEntry, Digit, Event, LaptopAction, Outcome};
use crate::games::defuse::content::{Adjustment, BombTool, BombTwist, Profile, SiteId};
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

/// Its fields are those of the stage that is being played.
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
    /// The one that was brought, used or not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tool: Option<BombTool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tool_use: Option<ToolUse>,
    code: Code,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twin: Option<Code>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lie: Option<LieSeed>,
    guessed: Vec<Code>,
    #[serde(default)]
    entry: CodeEntry,
    ruled_out: BTreeSet<Digit>,
    /// The digits that the player has ruled out of one place.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<usize, BTreeSet<Digit>>,
    clock: Option<Clock>,
    /// For how much longer the clock stands still.
    #[serde(default, skip_serializing_if = "is_zero")]
    frozen: Ticks,
    elapsed: Ticks,
    /// The stages that are open, and those to come. They have none of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Self>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Self>,
}

fn is_zero(ticks: &Ticks) -> bool {
    ticks.is_zero()
}

impl Bomb {
    pub fn at(self, site: SiteId) -> Self {
        Self { site, ..self }
    }

    /// Carries out `action`, unless all is over.
    pub fn act(&mut self, action: LaptopAction) -> Vec<Event> {
        let (digits, caret) = (self.digits(), self.entry.caret());
        let event = match action {
            _ if self.outcome().is_some() => None,
            LaptopAction::Type(digit)
            | LaptopAction::RuleOut(digit)
            | LaptopAction::Note(digit)
                if !self.may_hold(digit) =>
            {
                Some(Event::OutOfRange)
            }
            LaptopAction::Type(digit) => Some(if self.entry.write(digit, digits) {
                Event::Typed(digit)
            } else {
                Event::Full
            }),
            LaptopAction::Erase => self.entry.erase().then_some(Event::Erased),
            LaptopAction::Clear => {
                if self.entry.has_only_pins() {
                    self.entry = CodeEntry::default();
                }
                self.entry.clear(digits);
                Some(Event::Erased)
            }
            LaptopAction::CaretLeft => self.move_caret(caret.saturating_sub(1)),
            LaptopAction::CaretRight => self.move_caret(caret + 1),
            LaptopAction::CaretTo(place) => self.move_caret(place),
            LaptopAction::Pin => Some(match self.entry.toggle_pin() {
                Some(true) => Event::Pinned,
                Some(false) => Event::Unpinned,
                None => Event::NothingToPin,
            }),
            LaptopAction::RuleOut(digit) => Some(toggle(&mut self.ruled_out, digit)),
            LaptopAction::Note(digit) => {
                let event = toggle(self.notes.entry(self.caret_place()).or_default(), digit);
                self.notes.retain(|_, digits| !digits.is_empty());
                Some(event)
            }
            LaptopAction::UseTool => Some(self.use_tool()),
            LaptopAction::Submit => return self.submit(),
            LaptopAction::SwitchView | LaptopAction::Skip => None,
        };
        event.into_iter().collect()
    }

    fn move_caret(&mut self, place: usize) -> Option<Event> {
        let before = self.entry.caret();
        self.entry.move_caret(place, self.digits());
        (self.entry.caret() != before).then_some(Event::CaretMoved)
    }

    fn submit(&mut self) -> Vec<Event> {
        let Some(guess) = self.entry.code(self.digits()) else {
            return vec![Event::TooShort(self.entry.typed())];
        };
        self.entry.clear(self.digits());
        match self.guessed.iter().position(|earlier| *earlier == guess) {
            Some(index) => vec![Event::Repeated(index)],
            None => self.try_code(guess),
        }
    }

    fn try_code(&mut self, guess: Code) -> Vec<Event> {
        let found = self.codes().position(|code| *code == guess);
        self.guessed.push(guess);
        let mut events = Vec::new();
        match found {
            Some(_) if self.is_open() => {
                events.extend(self.open_next_stage().then_some(Event::StageOpened));
            }
            Some(side) => {
                // The pins were for the code that is found.
                self.entry = CodeEntry::default();
                events.push(Event::TwinOpened(side));
            }
            None => {
                events.push(Event::Wrong);
                let punishment = self.profile.punishment;
                if let Some(clock) = self.clock.as_mut().filter(|_| !punishment.is_off()) {
                    clock.punish(punishment);
                    events.push(Event::Punished(punishment));
                }
            }
        }
        events.extend(self.outcome().map(Event::Ended));
        events
    }

    /// Lets one tick pass, unless all is over.
    pub fn tick(&mut self) -> Option<Event> {
        if self.outcome().is_some() {
            return None;
        }
        self.elapsed.count_up();
        if self.is_frozen() {
            self.frozen.count_down();
            return None;
        }
        let changed = self.clock.as_mut()?.tick();
        self.outcome().map(Event::Ended).or(changed.then_some(Event::Second))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_open() {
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

    pub fn has(&self, twist: BombTwist) -> bool {
        self.profile.has(twist)
    }

    pub fn digits(&self) -> usize {
        self.code.len()
    }

    /// One, or two for twins. A code's index here is its side.
    pub fn codes(&self) -> impl Iterator<Item = &Code> {
        [&self.code].into_iter().chain(&self.twin)
    }

    /// Those whose codes are yet to be found.
    pub fn armed_sides(&self) -> impl Iterator<Item = usize> {
        self.codes().enumerate().filter(|(_, code)| self.is_sought(code)).map(|(side, _)| side)
    }

    /// Whether a code was among the first guesses `made`.
    pub fn is_found_within(&self, side: usize, made: usize) -> bool {
        self.guessed.iter().take(made).any(|guess| Some(guess) == self.codes().nth(side))
    }

    fn is_sought(&self, code: &Code) -> bool {
        !self.guessed.contains(code)
    }

    fn is_open(&self) -> bool {
        self.armed_sides().next().is_none()
    }

    pub fn attempts(&self) -> u32 {
        self.profile.attempts + self.extra_attempts()
    }

    pub fn attempts_used(&self) -> u32 {
        self.guessed.len() as u32
    }

    pub fn attempts_left(&self) -> u32 {
        self.attempts().saturating_sub(self.attempts_used())
    }

    pub fn may_hold(&self, digit: Digit) -> bool {
        digit.index() < self.profile.symbols as usize
    }

    pub fn is_ruled_out(&self, digit: Digit) -> bool {
        self.ruled_out.contains(&digit)
    }

    /// The digits that the player has ruled out of `place` alone.
    pub fn notes(&self, place: usize) -> impl Iterator<Item = Digit> {
        self.notes.get(&place).into_iter().flatten().copied()
    }

    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    pub fn has_ruled_out(&self) -> bool {
        !self.ruled_out.is_empty()
    }

    /// The first that is yet to be found; after that, the first.
    pub fn code(&self) -> &Code {
        self.codes().find(|code| self.is_sought(code)).unwrap_or(&self.code)
    }

    pub fn entry(&self) -> &CodeEntry {
        &self.entry
    }

    pub fn caret_place(&self) -> usize {
        self.entry.caret_place(self.digits())
    }

    pub fn is_frozen(&self) -> bool {
        !self.frozen.is_zero()
    }

    /// For a script that sets a scene.
    pub fn set_time_left(&mut self, seconds: u32) {
        self.clock = self.clock.map(|clock| clock.showing(seconds));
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

fn toggle(digits: &mut BTreeSet<Digit>, digit: Digit) -> Event {
    if !digits.remove(&digit) {
        digits.insert(digit);
    }
    Event::Marked
}

#[cfg(test)]
#[path = "../../../../../tests/unit/defuse/rules/bomb.rs"]
mod tests;
