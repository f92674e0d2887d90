//! What a round comes to: the tally of its rocks, its stars and feats, and when it is hopeless.

use super::{Phase, Round};
use crate::games::david::content::Count;
use crate::games::david::rules::rock_bonus;
use crate::games::sling::rules::{Brief, Rated, Rules};

impl Rated for Round {
    type Count = Count;

    fn brief(&self) -> Brief<'_, Count> {
        self.level().brief()
    }

    fn count(&self, what: Count) -> u32 {
        self.deeds().count(what)
    }

    fn has_shot(&self) -> bool {
        self.has_thrown()
    }

    /// A lost level's rocks pay nothing.
    fn closing_score(&self) -> u32 {
        if self.phase() == Phase::LoseLevel { self.points } else { self.closing_points() }
    }

    fn dead_end(&self) -> Option<String> {
        if self.is_cleared() || self.rocks().is_empty() {
            return None;
        }
        if self.deeds().has_hit_lamb {
            return Some("a lamb has bolted".to_owned());
        }
        let needed = self.camp().giant?.wounds_left() as usize;
        let is_short = self.loaded().is_some() && self.rocks().len() < needed;
        (is_short && !self.camp().has_rock_in_flight())
            .then(|| format!("Goliath needs {needed} more stones"))
    }
}

impl Round {
    /// What the unused rocks paid; nothing until the level is ended.
    pub fn bonus(&self) -> u32 {
        if self.phase() == Phase::EndLevel { self.worth_of_rocks() } else { 0 }
    }

    /// How many of the unused rocks the tally has paid so far.
    pub fn rocks_paid(&self) -> usize {
        let is_paying = self.phase() == Phase::EndLevel && self.age() >= Self::FIRST_PAY;
        let paid =
            if is_paying { (self.age() - Self::FIRST_PAY).frame(Self::PAY.0) + 1 } else { 0 };
        paid.min(self.rocks().len())
    }

    /// The score as far as the tally has counted it.
    pub fn shown_score(&self) -> u32 {
        self.points.saturating_add((0..self.rocks_paid()).map(rock_bonus).sum())
    }

    pub fn score(&self) -> u32 {
        self.points.saturating_add(self.bonus())
    }
}
