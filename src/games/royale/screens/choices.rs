//! What the next match is to be, from the command line and the menus.

use std::sync::Arc;

use crate::games::royale::content::check;
use crate::games::royale::content::level::{ARENAS, Arena};
use crate::games::royale::rules::{Class, Difficulty, Settings};
use crate::games::{Launch, LaunchError};
use crate::script::Level;

#[derive(Clone)]
pub struct Choices {
    pub arena: Arc<Arena>,
    pub settings: Settings,
    pub class: Class,
    /// Whether every match is in Schaub Mode, as `-o cheat=on` asks.
    pub cheat: bool,
}

impl Choices {
    pub fn of(launch: &Launch) -> Result<Self, LaunchError> {
        const SWITCH: &[(&str, bool)] = &[("on", true), ("off", false)];
        let classes =
            [("gunner", Class::Gunner), ("support", Class::Support), ("tank", Class::Tank)];
        let difficulties = [("normal", Difficulty::Normal), ("hardcore", Difficulty::Hardcore)];
        let builtin = |number: u32| {
            let arena = ARENAS.get(number.saturating_sub(1) as usize).cloned();
            arena.ok_or_else(|| LaunchError::Usage(format!("there is no map {number}")))
        };
        Ok(Self {
            class: launch.choice("class", &classes)?.unwrap_or_default(),
            cheat: launch.choice("cheat", SWITCH)?.unwrap_or(false),
            settings: Settings {
                difficulty: launch.choice("difficulty", &difficulties)?.unwrap_or_default(),
                building: launch.choice("build", SWITCH)?.unwrap_or(false),
            },
            arena: match &launch.level {
                None => builtin(1)?,
                Some(Level::Number(number)) => builtin(*number)?,
                Some(Level::File(source)) => Arc::new(check::load(source)?),
            },
        })
    }

    pub fn fighter(&self) -> Class {
        if self.cheat { Class::Boss } else { self.class }
    }
}
