//! What the next match is to be, from the command line and the menus.

use std::sync::Arc;

use serde::Serialize;
use strum::VariantArray;

use crate::data::plain_within;
use crate::games::royale::content::{ARENAS, Class, Difficulty, check};
use crate::games::royale::rules::{MatchOptions, MatchSetup};
use crate::games::{Launch, LaunchError};
use crate::script::LevelChoice;
use crate::ui::{MenuItem, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Match,
    Circuit,
}

pub struct Choices {
    pub mode: Mode,
    pub setup: MatchSetup,
    pub class: Class,
    /// Whether every match is in Schaub Mode, as `-o cheat=on` asks.
    pub cheat: bool,
}

impl Choices {
    pub fn of(launch: &Launch) -> Result<Self, LaunchError> {
        const SWITCH: &[(&str, bool)] = &[("on", true), ("off", false)];
        let classes = Class::FAIR.map(|class| (class.into(), class));
        let difficulties = [("normal", Difficulty::Normal), ("hardcore", Difficulty::Hardcore)];
        let options = MatchOptions {
            difficulty: launch.choice("difficulty", &difficulties)?.unwrap_or_default(),
            building: launch.choice("build", SWITCH)?.unwrap_or(false),
            ..MatchOptions::default()
        };
        let builtin = |number| MatchSetup::try_from((number, options)).map_err(LaunchError::Usage);
        let modes = [("match", Mode::Match), ("circuit", Mode::Circuit)];
        Ok(Self {
            mode: launch.choice("mode", &modes)?.unwrap_or_default(),
            class: launch.choice("class", &classes)?.unwrap_or_default(),
            cheat: launch.choice("cheat", SWITCH)?.unwrap_or(false),
            setup: match &launch.level {
                None => builtin(1)?,
                Some(LevelChoice::Number(number)) => builtin(*number)?,
                Some(LevelChoice::File(source)) => {
                    MatchSetup { arena: Arc::new(check::load(source)?), options }
                }
            },
        })
    }

    pub fn fighter(&self) -> Class {
        if self.cheat { Class::Boss } else { self.class }
    }
}

/// The rows that the title's menu and a room's have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupRow {
    Map,
    Difficulty,
    Boxes,
}

impl SetupRow {
    pub fn items<T: Copy>(setup: &MatchSetup, entry: fn(Self) -> T) -> [MenuItem<T>; 3] {
        [
            MenuItem::choice(entry(Self::Map), "Map", plain_within(&setup.arena.file.title, 14)),
            MenuItem::choice(entry(Self::Difficulty), "Difficulty", setup.options.difficulty),
            MenuItem::switch(entry(Self::Boxes), "Boxes", setup.options.building),
        ]
    }

    pub fn turn(self, turn: Turn, MatchSetup { arena, options }: &mut MatchSetup) {
        match self {
            Self::Map => {
                let now = arena.number.map_or(0, |number| number as usize - 1);
                *arena = ARENAS[turn.index(now, ARENAS.len())].clone();
            }
            Self::Difficulty => {
                options.difficulty = turn.among(Difficulty::VARIANTS, options.difficulty);
            }
            Self::Boxes => options.building ^= true,
        }
    }
}
