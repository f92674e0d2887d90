//! The sound effects that a tick asks for.

use crate::audio::{self, Cue, Sound};

pub struct Sounds {
    /// The folder of `sounds/` that cues come from.
    bank: &'static str,
    queue: Vec<Sound>,
}

impl Sounds {
    pub fn new(bank: &'static str) -> Self {
        Self { bank, queue: Vec::new() }
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        let (bank, cue) = (self.bank, cue.into());
        debug_assert!(audio::has_effect(bank, &cue.name), "no effect is called `{}`", cue.name);
        self.queue.push(Sound::Effect { bank, cue });
    }

    /// Plays what another bank was asked for.
    pub fn append(&mut self, other: Self) {
        self.queue.extend(other.queue);
    }

    /// Plays what another cabinet has played.
    pub fn relay(&mut self, sounds: &[Sound]) {
        self.queue.extend_from_slice(sounds);
    }

    pub fn bank(&self) -> &'static str {
        self.bank
    }

    pub fn set_bank(&mut self, bank: &'static str) {
        self.bank = bank;
    }

    pub(super) fn take(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.queue)
    }
}
