//! The save file: three slots that crystals write, and one resume point.

use serde::{Deserialize, Serialize};

use super::rules::progress::{Hero, MAX_LEVEL, Progress};
use crate::games::semoga::content::CONTENT;
use crate::store::Document;

pub const SLOTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SaveFile {
    pub slots: [Option<Progress>; SLOTS],
    pub resume: Option<Progress>,
}

impl SaveFile {
    pub fn games(&self) -> impl Iterator<Item = &Progress> {
        self.slots.iter().chain([&self.resume]).flatten()
    }

    /// The most materials that any saved game holds.
    pub fn materials(&self) -> u32 {
        self.games().map(|game| game.hero.materials()).max().unwrap_or(0)
    }
}

impl Document for SaveFile {
    const NAME: &'static str = "semoga";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.games().try_for_each(|Progress { hero, journal }| {
            let region = &journal.checkpoint.region;
            if !CONTENT.regions.contains_key(region) {
                return Err(format!("there is no region `{region}`"));
            }
            validate_hero(hero).map_err(str::to_owned)
        })
    }
}

fn validate_hero(hero: &Hero) -> Result<(), &'static str> {
    let spent: u64 = hero.spent.iter().copied().map(u64::from).sum();
    let is_armed = hero.weapon_item().is_some_and(|item| item.weapon().is_some());
    if !(1..=MAX_LEVEL).contains(&hero.level) {
        Err("the hero's level is impossible")
    } else if spent > u64::from((hero.level - 1) * CONTENT.tuning.points_per_level) {
        Err("the hero has spent more points than his level gives")
    } else if !(1..=hero.max_hp()).contains(&hero.hp) {
        Err("the hero's HP is impossible")
    } else if !is_armed || hero.count(&hero.weapon) == 0 {
        Err("the hero has no weapon")
    } else {
        Ok(())
    }
}
