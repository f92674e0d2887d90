//! The save file: three slots that crystals write, and one resume point.

mod achievements;
mod released;
mod restore;
mod saver;
#[cfg(test)]
#[path = "../../../../tests/unit/semoga/save.rs"]
mod tests;

use serde::{Deserialize, Serialize};

pub use restore::SavedGame;
pub use saver::{JOURNEYS, RUSHES, Saver};

use super::content::Difficulty;
use super::rules::progress::Progress;
use crate::store::{Document, Repairs, Salvage};

pub const SLOTS: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SaveFile {
    slots: [Option<SavedGame>; SLOTS],
    resume: Option<SavedGame>,
    #[serde(default)]
    pub difficulty: Difficulty,
}

impl SaveFile {
    pub fn slot(&self, slot: usize) -> Option<&Progress> {
        Some(&self.slots.get(slot)?.as_ref()?.progress)
    }

    pub fn has_slot(&self) -> bool {
        self.slots.iter().any(Option::is_some)
    }

    pub fn resume(&self) -> Option<&Progress> {
        self.resume.as_ref().map(|game| &game.progress)
    }

    pub fn games(&self) -> impl Iterator<Item = &Progress> {
        self.slots.iter().chain([&self.resume]).flatten().map(|game| &game.progress)
    }

    /// Whether some saved game has come to the end of the story.
    pub fn has_ending(&self) -> bool {
        self.games().any(Progress::is_cured)
    }

    /// Whether some saved game holds the materials that come before this `--level`.
    pub fn has_unlocked(&self, level: u32) -> bool {
        level <= self.games().map(|game| game.hero.materials()).max().unwrap_or(0) + 1
    }
}

impl Document for SaveFile {
    const NAME: &'static str = "semoga";
    const ALWAYS_WRITTEN: &[&str] = &["slots", "resume"];
    const VERSION: u32 = 3;

    /// A game is read in any of its shapes, so that a file whose version is damaged loses nothing.
    fn migrate(_version: u32, old: &mut Salvage) -> Option<Self> {
        old.read()
    }

    fn repair(&mut self, repairs: &mut Repairs) {
        let names = (1..=SLOTS).map(|slot| format!("slot {slot}")).chain(["Continue".to_owned()]);
        for (name, game) in names.zip(self.slots.iter_mut().chain([&mut self.resume])) {
            let made = game.as_mut().map(|game| std::mem::take(&mut game.repairs));
            for note in made.unwrap_or_default().notes() {
                repairs.note(format!("in {name}, {note}"));
            }
        }
    }
}
