//! The reverse of steering: the keys that a test player works to get the motions it wants.

use std::fmt;

use super::{Jump, Motion, MoveControls, Side};
use crate::input::{Control, Key, KeyScheme};

/// Prints as a step of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyStep {
    Press(Key),
    Down(Key),
    Up(Key),
}

impl fmt::Display for KeyStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(key) => write!(f, "press {key}"),
            Self::Down(key) => write!(f, "down {key}"),
            Self::Up(key) => write!(f, "up {key}"),
        }
    }
}

/// Plays on the default keys, always at a run and with full jumps.
#[derive(Clone, Debug)]
pub struct KeyPresser {
    scheme: KeyScheme,
    controls: MoveControls,
    heading: Option<Side>,
    holds_jump: bool,
}

impl KeyPresser {
    pub fn new(scheme: KeyScheme, controls: MoveControls) -> Self {
        Self { scheme, controls, heading: None, holds_jump: false }
    }

    /// The steps that give the next tick `motion`, and a tap on each of `taps`.
    pub fn steps(&mut self, motion: Motion, taps: &[Key]) -> Vec<KeyStep> {
        let mut steps = Vec::new();
        let presses_only = self.scheme == KeyScheme::PressesOnly;
        let (jump, down) = (key(self.controls.jump), key(self.controls.down));
        let jumps = motion.jump == Jump::Start;
        // With presses only, the key that drops must first stop any run.
        let interrupts = presses_only && motion.drop;
        if let Some(side) = self.heading.take_if(|&mut s| interrupts || motion.heading != Some(s)) {
            steps.push(KeyStep::Up(self.key_for(side)));
            steps.extend(presses_only.then_some(KeyStep::Press(down)));
        }
        steps.extend(motion.drop.then_some(KeyStep::Press(down)));
        steps.extend(taps.iter().copied().map(KeyStep::Press));
        if jumps && presses_only {
            steps.push(KeyStep::Press(jump));
        } else if jumps {
            steps.extend(self.holds_jump.then_some(KeyStep::Up(jump)));
            steps.push(KeyStep::Down(jump));
            self.holds_jump = true;
        }
        if let Some(key) = motion.heading.map(|side| self.key_for(side)) {
            match self.heading {
                // A double tap starts at a run.
                None if presses_only => steps.extend([KeyStep::Press(key), KeyStep::Down(key)]),
                None => steps.push(KeyStep::Down(key)),
                // Another key has ended the repeats, so strike it again.
                Some(_) if presses_only && !steps.is_empty() => {
                    steps.extend([KeyStep::Up(key), KeyStep::Down(key)]);
                }
                Some(_) => {}
            }
        }
        self.heading = motion.heading;
        steps
    }

    /// Lets go of every key, as before a menu. The game must call [`super::Steering::stop`].
    pub fn let_go(&mut self) -> Vec<KeyStep> {
        let heading = self.heading.take().map(|side| self.key_for(side));
        let jump = std::mem::take(&mut self.holds_jump).then(|| key(self.controls.jump));
        heading.into_iter().chain(jump).map(KeyStep::Up).collect()
    }

    fn key_for(&self, side: Side) -> Key {
        key(match side {
            Side::Left => self.controls.left,
            Side::Right => self.controls.right,
        })
    }
}

fn key(control: Control) -> Key {
    control.default_keys.first().copied().unwrap_or(Key::Space)
}
