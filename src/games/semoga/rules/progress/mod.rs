//! All that outlasts a region: the hero, what he carries, and how far the story has come.

mod bag;
mod completion;
mod explored;
mod hero;
mod journal;
mod quests;
mod refusal;
mod story;
#[cfg(test)]
#[path = "../../../../../tests/unit/semoga/progress.rs"]
mod tests;
mod trade;

use serde::Serialize;

pub use explored::Explored;
pub use hero::{Hero, MAX_LEVEL, Stat};
pub use journal::{Checkpoint, Journal, QuestState};
pub use refusal::Refusal;
pub use story::FortuneChange;

use crate::games::semoga::content::{CONTENT, Region, RegionKind, TIERS};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Progress {
    pub hero: Hero,
    pub journal: Journal,
}

impl Progress {
    pub fn score(&self) -> u64 {
        self.points_earned().saturating_sub(u64::from(self.journal.deaths) * 50)
    }

    /// The score, but for what deaths take from it.
    fn points_earned(&self) -> u64 {
        let Self { hero, journal } = self;
        let cure = if self.is_cured() { 5000 } else { 0 };
        let errands = journal.quests_done() * 250 + journal.taken.len() * 10;
        u64::from(hero.materials() * 1000 + (hero.level - 1) * 100) + errands as u64 + cure
    }

    /// Whether more would be lost with it than with `other`. A head start is worth the least.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|it @ Self { hero, journal }| {
            let story = journal.flags.len() + journal.visited.len() + journal.quests.len();
            (
                !journal.head_start,
                it.is_cured(),
                hero.materials(),
                it.points_earned(),
                story,
                hero.xp,
            )
        });
        own > other
    }

    pub fn is_cured(&self) -> bool {
        self.journal.flags.contains(&CONTENT.story.cured)
    }

    /// A few words on how far the story has come.
    pub fn standing(&self) -> String {
        if self.is_cured() {
            return "Mother is cured".to_owned();
        }
        format!("{}/{TIERS} materials", self.hero.materials())
    }

    pub fn new_game() -> Self {
        Self { hero: Hero::novice(), journal: Journal::default() }
    }

    /// As if the story had been played up to `region`.
    pub fn fit_for(region: &Region) -> Self {
        let journal = Journal { head_start: true, ..Journal::default() };
        let mut progress = Self { hero: Hero::fit_for(region.tier), journal };
        for other in CONTENT.regions.values() {
            if other.kind == RegionKind::Town && other.tier <= region.tier {
                progress.journal.visited.extend(other.id);
            }
            let beaten = other.boss().filter(|_| other.tier < region.tier);
            if let Some(boss) = beaten.filter(|&boss| region.boss() != Some(boss)) {
                progress.journal.flags.insert(boss.flag);
                progress.hero.gain(boss.material, 1);
            }
        }

        progress
    }
}
