//! The score.

use crate::games::slimes::content::Level;

/// What the score is made of. It stops once the level is decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub ammo_used: u32,
    pub kills: u32,
    pub blocks_broken: u32,
    pub used_boulder: bool,
    /// Of a daily. Each siege brings another [`Score::START`], and the counts run on.
    pub earlier_sieges: u32,
}

impl Score {
    pub const START: u32 = 100_000;
    pub const SHOT: u32 = 10_000;
    pub const KILL: u32 = 1_000;
    pub const BLOCK: u32 = 100;

    /// If one shot could destroy everything.
    pub fn ceiling(level: &Level) -> u32 {
        let (kills, blocks_broken) = (level.most_kills() as u32, level.blocks.len() as u32);
        Self { ammo_used: 1, kills, blocks_broken, ..Self::default() }.total()
    }

    pub fn starting_points(self) -> u32 {
        Self::START * (self.earlier_sieges + 1)
    }

    pub fn total(self) -> u32 {
        self.starting_points() - Self::SHOT * self.ammo_used
            + Self::KILL * self.kills
            + Self::BLOCK * self.blocks_broken
    }
}
