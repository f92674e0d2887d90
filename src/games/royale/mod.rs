//! Last One Standing: a side-view battle royale.
//!
//! A [`rules::Match`] steps on commands, which come from [`controls::Controls`] or a [`bot::Brain`].
//! A [`view::View`] shows its snapshots. [`screens::Play`] ties the three together for one player,
//! and [`online`] for a room of them.

mod bot;
mod content;
mod controls;
mod daily;
mod game;
mod online;
mod rules;
mod save;
mod screens;
mod solver;
mod state;
#[cfg(test)]
#[path = "../../../tests/unit/royale/game/mod.rs"]
mod tests;
mod view;

use strum::VariantNames;

use self::content::{check, level};
use self::game::Royale;
use self::save::{Progress, ResumePoints, SavedCircuit, SavedGame};
use self::screens::{ScreenId, SoloMatch};
use super::{Cartridge, Help, LevelFiles, Summary, reel_of};
use crate::store::Format;

const MAPS: u32 = 6;

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "royale",
    title: "Last One Standing",
    tagline: "Battle royale",
    icon: &[".sss....", "saaaa...", "bh0h....", "aa4566.g", "b.b3...."],
    help: Help {
        goal: "Eliminate everyone else before time runs out. You start with a knife:\n\
               gold arrows upgrade your weapon, and a vest stops one hit.\n\
               Keep out of the storm, and heal when nobody is shooting.",
        gestures: &[
            ("Mouse", "Aim"),
            ("Left button", "Shoot"),
            ("Right button", "Tank's shield"),
            ("Double click", "Skip a cutscene"),
        ],
        controls: controls::ALL,
        walks: true,
    },
    saves: &[
        Format::of::<Progress>(),
        Format::of::<SavedGame>(),
        Format::of::<ResumePoints>(),
        Format::of::<SavedCircuit>(),
    ],
    boards: &save::BOARDS,
    entity_kinds: state::ENTITY_KINDS,
    screens: ScreenId::VARIANTS,
    options: &["class", "difficulty", "cheat", "build", "mode"],
    levels: MAPS,
    level_files: Some(LevelFiles {
        root_name: level::ROOT_NAME,
        builtin: level::builtin_sources,
        check: check::all,
        sketch: view::sketch::sketch,
    }),
    demos: &[1, 5, 2, 4, 3, 6],
    launch: |launch, ctx| Ok(Box::new(Royale::launch(launch, ctx)?)),
    summary: |saves| {
        let progress = saves.get::<Progress>();
        let best = progress.best.values().copied().max().unwrap_or(0).into();
        Summary {
            best,
            has_progress: best > 0
                || saves.get::<SavedGame>().0.is_some()
                || saves.get::<SavedCircuit>().0.is_some(),
            progress: format!("{}/{MAPS} maps won", progress.maps_won.range(1..=MAPS).count()),
        }
    },
    solve: solver::solve,
    balance: solver::balance,
    daily: Some(daily::card),
    replays: Some(reel_of::<SoloMatch>),
    rooms: Some(|seed| Box::new(online::Lobby::new(seed))),
};
