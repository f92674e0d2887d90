//! Pairs each release with its press, whatever Shift and Ctrl did in between.

use std::time::{Duration, Instant};

use crate::input::{KeyEvent, KeyPhase};

/// More keys than two hands hold. Beyond it, the oldest has lost its release.
const MOST_HELD: usize = 16;
/// No finger is off a key this soon.
const SHORTEST_TAP: Duration = Duration::from_millis(25);

/// A physical key going down or up.
#[derive(Clone, Copy, Debug)]
pub struct KeyTransition<Code> {
    /// Names the key, in its protocol's own numbering.
    pub code: Code,
    pub phase: KeyPhase,
    /// What a press would mean with the modifiers as they are now.
    pub meaning: Option<KeyEvent>,
}

#[derive(Clone, Copy, Debug)]
struct Held<Code> {
    code: Code,
    event: KeyEvent,
    since: Instant,
}

#[derive(Clone, Debug)]
pub struct HeldKeys<Code>(Vec<Held<Code>>);

impl<Code> Default for HeldKeys<Code> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Code: Copy + PartialEq> HeldKeys<Code> {
    /// Without this, `?` would go down and `/` come up, and `?` would stay held for ever.
    pub fn read(
        &mut self,
        KeyTransition { code, phase, meaning }: KeyTransition<Code>,
        now: Instant,
    ) -> Option<KeyEvent> {
        let held = self.0.extract_if(.., |held| held.code == code).next();
        let fresh = meaning.map(|event| Held { code, event, since: now });
        let held = if phase == KeyPhase::Press { fresh } else { held.or(fresh) }?;
        if phase != KeyPhase::Release {
            self.0.truncate(MOST_HELD - 1);
            self.0.insert(0, held);
        }
        Some(KeyEvent { phase, ..held.event })
    }

    /// A Windows console reports a repeat as one more press. Where its own terminal sends only
    /// presses, it makes up a release for each at once.
    pub fn read_console(
        &mut self,
        mut stroke: KeyTransition<Code>,
        now: Instant,
    ) -> Option<KeyEvent> {
        let since = self.0.iter().find(|held| held.code == stroke.code).map(|held| held.since);
        if stroke.phase == KeyPhase::Press && since.is_some() {
            stroke.phase = KeyPhase::Repeat;
        }
        let press_only = stroke.phase == KeyPhase::Release
            && since.is_none_or(|since| now - since < SHORTEST_TAP);
        self.read(stroke, now).map(|event| KeyEvent { press_only, ..event })
    }

    #[cfg(any(windows, test))]
    pub fn contains(&self, code: Code) -> bool {
        self.0.iter().any(|held| held.code == code)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
