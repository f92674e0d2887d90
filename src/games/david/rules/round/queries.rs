//! What can be asked of a round.

use glam::Vec2;

use super::{Phase, Round};
use crate::games::david::content::{Level, Rock};
use crate::games::david::rules::camp::Camp;
use crate::games::david::rules::{Deeds, Shoot, Whirl, rock_bonus};
use crate::games::sling::rules::Rules;
use crate::sim::Id;

impl Round {
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn camp(&self) -> &Camp {
        &self.camp
    }

    pub fn whirl(&self) -> &Whirl {
        &self.whirl
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The unused rocks in order, starting with any that is in the sling.
    pub fn rocks(&self) -> &[Rock] {
        let is_closed = self.range.as_ref().is_some_and(Shoot::is_over);
        self.level.rocks.get(self.spent..).filter(|_| !is_closed).unwrap_or_default()
    }

    /// The rock in the sling, and where it is.
    pub fn loaded(&self) -> Option<(Rock, Vec2)> {
        let rock =
            self.rocks().first().filter(|_| matches!(self.phase, Phase::Loaded | Phase::Spinning));
        rock.map(|&rock| (rock, self.level.sling() + self.whirl.now().offset()))
    }

    /// The ids of the sling and of the rock that is in it, or will be next.
    pub fn ids(&self) -> (Id, Id) {
        (self.sling_id, self.rock_id)
    }

    pub fn has_thrown(&self) -> bool {
        self.spent > 0 || self.range.is_some() && self.deeds.tally.shots > 0
    }

    pub fn deeds(&self) -> &Deeds {
        &self.deeds
    }

    pub fn range(&self) -> Option<&Shoot> {
        self.range.as_ref()
    }

    /// The rocks that each camp of the try has taken, this one last.
    pub fn rocks_by_camp(&self) -> Vec<usize> {
        [&self.earlier_camps[..], &[self.spent]].concat()
    }

    pub fn is_ducking(&self) -> bool {
        !self.ducking.is_zero() && !self.is_over()
    }

    pub fn can_duck(&self) -> bool {
        self.camp.giant.is_some_and(|giant| !giant.has_fallen()) && self.phase != Phase::Start
    }

    /// Whether Goliath has reached David.
    pub fn is_overrun(&self) -> bool {
        self.camp.giant.is_some_and(|giant| giant.has_reached(self.level.david))
    }

    /// What the unused rocks would pay if the level were ended now.
    pub fn worth_of_rocks(&self) -> u32 {
        (0..self.rocks().len()).filter(|_| self.range.is_none()).map(rock_bonus).sum()
    }

    pub(super) fn closing_points(&self) -> u32 {
        self.points.saturating_add(self.worth_of_rocks())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn can_next(&self) -> bool {
        self.is_cleared && self.phase != Phase::Start && !self.is_over()
    }

    pub fn can_restart(&self) -> bool {
        self.has_thrown() && self.phase != Phase::EndLevel
    }
}
