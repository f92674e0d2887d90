//! Works out which keys are held, from releases where there are any and from repeats where not.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Key, KeyEvent, KeyPhase};
use crate::time::Ticks;

/// Whether key releases are relied on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum KeyMode {
    /// Trust releases once one has been seen, for the keys that can have one.
    #[default]
    Auto,
    /// A key is held until its release arrives.
    Release,
    /// A key is held while it repeats.
    Press,
}

/// The scheme in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyScheme {
    Releases,
    PressesOnly,
}

/// How the player's system repeats a held key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RepeatTiming {
    /// From the press to the first repeat.
    pub delay: Ticks,
    /// Between repeats, in ticks.
    pub interval: f32,
}

impl RepeatTiming {
    /// xterm's, which is assumed until the player's own is learnt.
    pub const XTERM: Self = Self { delay: Ticks::seconds(0.66), interval: 2.4 };

    /// How long after its last repeat a key still counts as held.
    pub fn patience(self) -> Ticks {
        Ticks((self.interval * 2.5).min(self.interval + 5.0).ceil() as u32)
    }

    /// Takes in a repeat's gap, and the delay before it if it begins a run of them.
    fn learn(&mut self, delay: Option<Ticks>, gap: Ticks) {
        let error = gap.0 as f32 - self.interval;
        // A slower system must be believed at once, or its next repeat would seem late.
        let weight = if delay.is_some() && error > 1.5 { 1.0 } else { 0.1 };
        self.interval = (self.interval + error * weight).clamp(1.5, QUICK.0 as f32);
        self.delay = delay.unwrap_or(self.delay);
    }
}

/// No finger taps one key as fast as this.
const QUICK: Ticks = Ticks(7);
/// Up to this, a system's repeats are told from taps only by how steady they are.
const SLOWEST_REPEAT: Ticks = Ticks::seconds(0.27);
const LIKELY_DELAYS: RangeInclusive<Ticks> = Ticks::seconds(0.2)..=Ticks::seconds(1.1);
const POSSIBLE_DELAYS: RangeInclusive<Ticks> = Ticks::seconds(0.13)..=Ticks::seconds(2.1);
const MOST_KEYS_DOWN: usize = 16;

/// The latest strokes of one key. Only the last key struck repeats.
#[derive(Clone, Copy, Debug)]
struct Streak {
    key: Key,
    last: Ticks,
    /// The latest first. Before the first stroke they are endless.
    gaps: [Ticks; 5],
    /// While the key repeats: how long after the last stroke it still counts as held.
    patience: Option<Ticks>,
    /// Whether it has repeated quickly, so that one late repeat doesn't end the run for good.
    was_quick: bool,
}

impl Streak {
    fn new(key: Key, now: Ticks) -> Self {
        Self { key, last: now, gaps: [Ticks(u32::MAX); 5], patience: None, was_quick: false }
    }

    /// The repeat delay, if the latest strokes are a press, that delay, and the first repeats.
    fn delay(&self) -> Option<Ticks> {
        let [a, b, c, d, before] = self.gaps;
        let (shortest, longest) = (a.min(b).min(c), a.max(b).max(c));
        let steady = !shortest.is_zero() && longest - shortest <= Ticks(1) && d > longest;
        if a <= QUICK && LIKELY_DELAYS.contains(&b) {
            Some(b)
        } else {
            let fresh = before > SLOWEST_REPEAT && POSSIBLE_DELAYS.contains(&d);
            let slow = longest <= SLOWEST_REPEAT && d >= Ticks::seconds(0.25);
            (steady && fresh && (longest <= QUICK || slow)).then_some(d)
        }
    }
}

#[derive(Clone, Debug)]
pub struct Keyboard {
    mode: KeyMode,
    seen_release: bool,
    /// Whether the latest event came in a form with no releases.
    press_only: bool,
    /// Each key whose release is awaited, with the time of its latest stroke.
    down: Vec<(Key, Ticks)>,
    streak: Option<Streak>,
    timing: RepeatTiming,
    now: Ticks,
}

impl Keyboard {
    pub fn new(mode: KeyMode) -> Self {
        Self {
            mode,
            seen_release: false,
            press_only: false,
            down: Vec::new(),
            streak: None,
            timing: RepeatTiming::XTERM,
            now: Ticks::ZERO,
        }
    }

    pub fn set_mode(&mut self, mode: KeyMode) {
        self.mode = mode;
    }

    pub fn scheme(&self) -> KeyScheme {
        match self.mode {
            KeyMode::Release => KeyScheme::Releases,
            KeyMode::Auto if self.seen_release && !(self.press_only && self.down.is_empty()) => {
                KeyScheme::Releases
            }
            KeyMode::Auto | KeyMode::Press => KeyScheme::PressesOnly,
        }
    }

    pub fn timing(&self) -> RepeatTiming {
        self.timing
    }

    /// Takes in an event, and gives it back with a press that is really a repeat marked as one.
    /// The first repeat can't be told from a second tap, so with presses only it stays a press.
    pub fn read(&mut self, event: KeyEvent) -> KeyEvent {
        let guesses = self.scheme() == KeyScheme::PressesOnly;
        let press_only = event.press_only && self.mode != KeyMode::Release;
        self.press_only = press_only;
        self.down.retain(|&(key, _)| key != event.key);
        if event.phase == KeyPhase::Release {
            if !press_only {
                self.trust_releases();
                self.streak.take_if(|streak| streak.key == event.key);
            }
            return event;
        }
        self.down.extend((!press_only).then_some((event.key, self.now)));
        let repeats = self.extend_streak(event.key) && (guesses || press_only);
        if repeats { KeyEvent { phase: KeyPhase::Repeat, ..event } } else { event }
    }

    fn trust_releases(&mut self) {
        if !std::mem::replace(&mut self.seen_release, true) && self.mode == KeyMode::Auto {
            // Old strokes may be from before the terminal sent releases, and would stick.
            self.down.retain(|&(_, struck)| self.now - struck <= *LIKELY_DELAYS.end());
        }
    }

    /// Whether this stroke is surely a repeat. A slow one holds its key but stays a press, since
    /// it may be a steady finger, whose taps must not be lost.
    fn extend_streak(&mut self, key: Key) -> bool {
        let Some(streak) = self.streak.as_mut().filter(|streak| streak.key == key) else {
            self.streak = Some(Streak::new(key, self.now));
            return false;
        };
        let gap = self.now - std::mem::replace(&mut streak.last, self.now);
        streak.gaps.rotate_right(1);
        streak.gaps[0] = gap;
        let goes_on = streak.patience.is_some_and(|patience| gap <= patience.max(QUICK));
        let delay = streak.delay().filter(|_| !goes_on);
        let holds = goes_on || delay.is_some();
        if delay.is_some() {
            streak.was_quick = gap <= QUICK;
        }
        if !(streak.was_quick && (holds || gap <= QUICK)) {
            streak.patience = holds.then(|| Ticks(gap.0 * 3 / 2).min(SLOWEST_REPEAT + Ticks(4)));
            return false;
        }
        self.timing.learn(delay, gap);
        streak.patience = Some(self.timing.patience());
        true
    }

    pub fn is_held(&self, key: Key) -> bool {
        let repeats = |streak: Streak| {
            streak.key == key && streak.patience.is_some_and(|it| self.now - streak.last <= it)
        };
        match self.scheme() {
            KeyScheme::Releases if self.down.iter().any(|&(down, _)| down == key) => true,
            _ => self.streak.is_some_and(repeats),
        }
    }

    /// Drops all that was learnt.
    pub fn forget(&mut self) {
        *self = Self::new(self.mode);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.streak = None;
    }

    pub fn end_tick(&mut self) {
        self.now.count_up();
        // With presses only nothing ever takes a key off this list.
        self.down.drain(..self.down.len().saturating_sub(MOST_KEYS_DOWN));
    }
}

#[cfg(test)]
#[path = "../../tests/unit/input/keyboard.rs"]
mod tests;
