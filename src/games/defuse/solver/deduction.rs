//! Flawless play from the screen alone: it remembers what fades, and guesses a code that fits.

use super::guess::fitting_code;
use crate::games::defuse::rules::{Bomb, Code, Evidence};
use crate::sim::Random;

#[derive(Default)]
pub struct Deduction {
    stage: usize,
    /// By side.
    seen: [Evidence; 2],
}

impl Deduction {
    /// It must be asked before every guess.
    pub fn next_guess(&mut self, bomb: &Bomb, random: &mut Random) -> Option<Code> {
        if self.stage != bomb.stage() {
            *self = Self { stage: bomb.stage(), ..Self::default() };
        }
        for (side, seen) in self.seen.iter_mut().enumerate().take(bomb.profile.codes()) {
            let mut evidence = bomb.evidence(side);
            evidence.recall(seen);
            *seen = evidence;
        }
        fitting_code(self.seen.get(bomb.armed_sides().next()?)?, random)
    }
}
