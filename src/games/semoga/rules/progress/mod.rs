//! All that outlasts a region: the hero, what he carries, and how far the story has come.

mod bag;
mod hero;
mod journal;
mod refusal;
mod story;
#[cfg(test)]
#[path = "../../../../../tests/unit/semoga/progress.rs"]
mod tests;

use serde::{Deserialize, Serialize};

pub use hero::{Hero, MAX_LEVEL, Stat};
pub use journal::{Journal, QuestState};
pub use refusal::Refusal;
pub use story::Notice;

use crate::games::semoga::content::{CONTENT, Region, RegionKind, TIERS};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub hero: Hero,
    pub journal: Journal,
}

impl Progress {
    pub fn score(&self) -> u64 {
        let Self { hero, journal } = self;
        let quests = journal.quests_done();
        let finds: usize = journal.found.values().map(|tiles| tiles.len()).sum();
        let cure = if self.is_cured() { 5000 } else { 0 };
        let deeds = u64::from(hero.materials() * 1000 + (hero.level - 1) * 100);
        (deeds + quests as u64 * 250 + finds as u64 * 10 + cure)
            .saturating_sub(u64::from(journal.deaths) * 50)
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
        let mut progress = Self { hero: Hero::fit_for(region.tier), journal: Journal::default() };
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
