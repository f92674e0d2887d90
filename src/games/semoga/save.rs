//! The save file: three slots that crystals write, and one resume point.

use serde::{Deserialize, Serialize};

use super::content::CONTENT;
use super::rules::progress::{Hero, MAX_LEVEL, Progress};
use super::rules::{Event, World};
use crate::games::{Board, Context, Ranking};
use crate::store::Document;

pub const JOURNEYS: Board = Board::new("semoga.journeys", "Journeys");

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

    pub fn keeping_for(&self, level: u32) -> Keeping {
        let materials = self.games().map(|game| game.hero.materials()).max().unwrap_or(0);
        match self.resume {
            _ if level > materials + 1 => Keeping::Nothing,
            Some(_) => Keeping::Slots,
            None => Keeping::All,
        }
    }
}

/// What a game may write to the player's saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// A level file, or a level that the player has not yet come to.
    Nothing,
    /// Started by `--level`, so the resume point of another game is left alone.
    Slots,
    All,
}

impl Keeping {
    pub fn react(self, event: &Event, world: &World, ctx: &mut Context) {
        let progress = &world.progress;
        if self == Self::All && matches!(event, Event::MaterialWon | Event::Cured) {
            let detail = format!("{}, level {}", progress.standing(), progress.hero.level);
            ctx.rank(
                JOURNEYS.id,
                Ranking { score: progress.score(), detail, ..Ranking::default() },
            );
        }
        if matches!(event, Event::MaterialWon | Event::CheckpointLit(_) | Event::Travelled) {
            self.keep(world, ctx);
        }
    }

    pub fn keep(self, world: &World, ctx: &mut Context) {
        if self == Self::All {
            let mut progress = world.progress.clone();
            if progress.hero.hp == 0 {
                progress.hero.heal_fully();
            }
            ctx.saves.update(move |saves: &mut SaveFile| saves.resume = Some(progress.clone()));
        }
    }

    pub fn save_in(&mut self, slot: usize, world: &World, ctx: &mut Context) {
        let progress = world.progress.clone();
        ctx.saves.update(move |saves: &mut SaveFile| saves.slots[slot] = Some(progress.clone()));
        *self = Self::All;
    }
}

impl Document for SaveFile {
    const NAME: &'static str = "semoga";
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.games().try_for_each(|game| validate_hero(&game.hero).map_err(str::to_owned))
    }
}

fn validate_hero(hero: &Hero) -> Result<(), &'static str> {
    let spent: u64 = hero.spent.iter().copied().map(u64::from).sum();
    let is_armed = hero.weapon.weapon().is_some();
    if !(1..=MAX_LEVEL).contains(&hero.level) {
        Err("the hero's level is impossible")
    } else if spent > u64::from((hero.level - 1) * CONTENT.tuning.points_per_level) {
        Err("the hero has spent more points than his level gives")
    } else if !(1..=hero.max_hp()).contains(&hero.hp) {
        Err("the hero's HP is impossible")
    } else if !is_armed || hero.count(hero.weapon) == 0 {
        Err("the hero has no weapon")
    } else {
        Ok(())
    }
}
