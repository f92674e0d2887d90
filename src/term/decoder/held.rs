//! Pairs each release with its press, whatever Shift and Ctrl did in between.

use crate::input::{KeyEvent, Phase};

/// More keys than two hands hold. Beyond it, the oldest has lost its release.
const MOST_HELD: usize = 16;

/// A physical key going down or up.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// Names the key, in its protocol's own numbering.
    pub code: u32,
    pub phase: Phase,
    /// What a press would mean with the modifiers as they are now.
    pub meaning: Option<KeyEvent>,
}

#[derive(Clone, Debug, Default)]
pub struct HeldKeys(Vec<(u32, KeyEvent)>);

impl HeldKeys {
    /// Without this, `?` would go down and `/` come up, and `?` would stay held for ever.
    pub fn read(&mut self, Stroke { code, phase, meaning }: Stroke) -> Option<KeyEvent> {
        let place = self.0.iter().position(|&(held, _)| held == code);
        let pressed = place.map(|place| self.0.remove(place).1);
        let event = if phase == Phase::Press { meaning } else { pressed.or(meaning) }?;
        if phase != Phase::Release {
            self.0.truncate(MOST_HELD - 1);
            self.0.insert(0, (code, event));
        }
        Some(KeyEvent { phase, ..event })
    }

    /// For sources that report a repeat as one more press.
    pub fn read_marking_repeats(&mut self, mut stroke: Stroke) -> Option<KeyEvent> {
        if stroke.phase == Phase::Press && self.0.iter().any(|&(held, _)| held == stroke.code) {
            stroke.phase = Phase::Repeat;
        }
        self.read(stroke)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
