//! The score.

/// What the score is made of. It stops once the level is decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub ammo_used: u32,
    pub kills: u32,
    pub blocks_broken: u32,
    pub used_boulder: bool,
}

impl Score {
    pub const START: u32 = 100_000;
    pub const SHOT: u32 = 10_000;
    pub const KILL: u32 = 1_000;
    pub const BLOCK: u32 = 100;

    pub fn total(self) -> u32 {
        Self::START - Self::SHOT * self.ammo_used
            + Self::KILL * self.kills
            + Self::BLOCK * self.blocks_broken
    }
}
