//! Works out which keys are held, from releases where there are any and from repeats where not.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Key, KeyEvent, Phase};
use crate::time::Ticks;

/// Whether key releases are relied on.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ValueEnum,
    Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum KeyMode {
    /// Trust releases once one has been seen.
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
        Ticks((self.interval * 2.5).ceil() as u32)
    }
}

/// No finger taps one key faster than this, and no system repeats much slower.
const SLOWEST_REPEAT: Ticks = Ticks(6);
const LIKELY_DELAYS: std::ops::RangeInclusive<Ticks> = Ticks::seconds(0.2)..=Ticks::seconds(1.1);
const MOST_KEYS_DOWN: usize = 16;

/// The latest strokes of one key. Only the last key struck repeats.
#[derive(Clone, Copy, Debug)]
struct Streak {
    key: Key,
    last: Ticks,
    gap: Option<Ticks>,
    repeating: bool,
}

#[derive(Clone, Debug)]
pub struct Keyboard {
    mode: KeyMode,
    seen_release: bool,
    /// Each key that is down, with the time of its latest stroke.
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
            KeyMode::Auto if self.seen_release => KeyScheme::Releases,
            KeyMode::Auto | KeyMode::Press => KeyScheme::PressesOnly,
        }
    }

    pub fn timing(&self) -> RepeatTiming {
        self.timing
    }

    /// Takes in an event, and gives it back with a press that is really a repeat marked as one.
    /// The first repeat can't be told from a second tap, so with presses only it stays a press.
    pub fn read(&mut self, event: KeyEvent) -> KeyEvent {
        self.down.retain(|&(key, _)| key != event.key);
        if event.phase == Phase::Release {
            if !std::mem::replace(&mut self.seen_release, true) && self.mode == KeyMode::Auto {
                // Old strokes may be from before the terminal sent releases, and would stick.
                self.down.retain(|&(_, struck)| self.now - struck <= *LIKELY_DELAYS.end());
            }
            self.streak.take_if(|streak| streak.key == event.key);
            return event;
        }
        self.down.push((event.key, self.now));
        let repeating = self.extend_streak(event.key);
        match self.scheme() {
            KeyScheme::PressesOnly if repeating => KeyEvent { phase: Phase::Repeat, ..event },
            _ => event,
        }
    }

    fn extend_streak(&mut self, key: Key) -> bool {
        let previous = self.streak.filter(|streak| streak.key == key);
        let gap = previous.map(|streak| self.now - streak.last);
        let quick = gap.is_some_and(|gap| gap <= SLOWEST_REPEAT.max(self.timing.patience()));
        let delay =
            previous.and_then(|streak| streak.gap).filter(|gap| LIKELY_DELAYS.contains(gap));
        let was_repeating = previous.is_some_and(|streak| streak.repeating);
        let repeating = quick && (was_repeating || delay.is_some());
        if let (true, Some(gap)) = (repeating, gap) {
            self.timing.delay = delay.unwrap_or(self.timing.delay);
            let learnt = self.timing.interval + (gap.0 as f32 - self.timing.interval) * 0.1;
            self.timing.interval = learnt.clamp(1.5, SLOWEST_REPEAT.0 as f32);
        }
        self.streak = Some(Streak { key, last: self.now, gap, repeating });
        repeating
    }

    pub fn is_held(&self, key: Key) -> bool {
        match self.scheme() {
            KeyScheme::Releases => self.down.iter().any(|&(down, _)| down == key),
            KeyScheme::PressesOnly => self.streak.is_some_and(|streak| {
                streak.key == key
                    && streak.repeating
                    && self.now - streak.last <= self.timing.patience()
            }),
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
mod tests {
    use super::*;

    const D: Key = Key::Char('d');

    fn strike_after(keyboard: &mut Keyboard, ticks: u32) -> Phase {
        (0..ticks).for_each(|_| keyboard.end_tick());
        keyboard.read(KeyEvent::new(D, Phase::Press)).phase
    }

    #[test]
    fn repeats_hold_a_key_and_teach_the_delay() {
        let mut keyboard = Keyboard::new(KeyMode::Auto);
        let phases = [0, 18, 2, 2].map(|gap| strike_after(&mut keyboard, gap));
        assert_eq!(phases, [Phase::Press, Phase::Press, Phase::Repeat, Phase::Repeat]);
        assert!(keyboard.is_held(D));
        assert_eq!(keyboard.timing().delay, Ticks(18));
        (0..8).for_each(|_| keyboard.end_tick());
        assert!(!keyboard.is_held(D));
    }

    #[test]
    fn quick_taps_stay_presses() {
        let mut keyboard = Keyboard::new(KeyMode::Press);
        assert_eq!([0, 0, 1, 8].map(|gap| strike_after(&mut keyboard, gap)), [Phase::Press; 4]);
    }

    #[test]
    fn releases_are_trusted_once_one_is_seen() {
        let mut keyboard = Keyboard::new(KeyMode::Auto);
        strike_after(&mut keyboard, 0);
        assert!(!keyboard.is_held(D));
        keyboard.read(KeyEvent::new(D, Phase::Release));
        strike_after(&mut keyboard, 1);
        assert_eq!((keyboard.scheme(), keyboard.is_held(D)), (KeyScheme::Releases, true));
    }

    #[test]
    fn the_first_release_keeps_a_key_that_was_just_struck_and_drops_a_stale_one() {
        for (age, held) in [(10, true), (100, false)] {
            let mut keyboard = Keyboard::new(KeyMode::Auto);
            strike_after(&mut keyboard, 0);
            (0..age).for_each(|_| keyboard.end_tick());
            keyboard.read(KeyEvent::new(Key::Space, Phase::Release));
            assert_eq!(keyboard.is_held(D), held);
        }
    }
}
