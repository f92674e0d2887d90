//! All that outlasts a region: the hero, what he carries, and how far the story has come.

mod bag;
mod hero;
mod journal;
mod save;
mod story;

use serde::{Deserialize, Serialize};

pub use bag::Refusal;
pub use hero::{Hero, Stat};
pub use journal::{Checkpoint, Journal, QuestState};
pub use save::{SLOTS, SaveFile};
pub use story::Notice;

use super::content::{CONTENT, Region, RegionKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub hero: Hero,
    pub journal: Journal,
}

impl Progress {
    pub fn new_game() -> Self {
        Self { hero: Hero::novice(), journal: Journal::default() }
    }

    /// As if the story had been played up to `region`.
    pub fn fit_for(region: &Region) -> Self {
        let mut progress = Self { hero: Hero::fit_for(region.tier), journal: Journal::default() };
        for other in CONTENT.regions.values() {
            if other.kind == RegionKind::Town && other.tier <= region.tier {
                progress.journal.visited.insert(other.id.clone());
            }
            let beaten = other.boss().filter(|_| other.tier < region.tier);
            if let Some((id, boss)) = beaten.filter(|&(id, _)| region.boss_id() != Some(id)) {
                progress.journal.flags.insert(id.to_owned());
                progress.hero.gain(&boss.material, 1);
            }
        }
        progress.journal.visited.insert(region.id.clone());
        progress
    }
}
