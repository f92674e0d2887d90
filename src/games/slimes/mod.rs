//! Slime Siege: destroy the slimes, and as many blocks as you can, with as little ammo as you can.

mod achievements;
mod content;
mod controls;
mod game;
mod rules;
mod save;
mod screens;
mod sketch;
mod solver;
mod state;
mod view;

use strum::VariantNames;

use self::content::campaign;
use super::{Cartridge, Help, LevelFiles, reel_of};
use crate::store::Format;

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "slimes",
    title: "Slime Siege",
    tagline: "Sling, smash, splat",
    icon: &["..SSl..", ".SSlll.", "Sl0l0ll", "lllllll", "LLlllLL"],
    help: Help {
        goal: "Destroy every slime, and all the blocks you can, with five shots.\n\
               Each shot costs 10,000; a slime earns 1,000 and a block 100.\n\
               Stars open bonus levels. Drag far past the sling to aim finely.\n\
               The Lindsay cheat drops a boulder, but such a win sets no best score.",
        gestures: &[
            ("Drag", "Draw back the sling"),
            ("Let go", "Fire"),
            ("Click", "Split a multi-shot"),
        ],
        controls: controls::ALL,
        walks: false,
    },
    saves: &[Format::of::<save::Progress>()],
    boards: &save::BOARDS,
    entity_kinds: &["sling", "projectile", "slime", "block", "barrier", "balloon", "boulder"],
    screens: game::ScreenId::VARIANTS,
    options: &[],
    levels: campaign::LEVEL_COUNT,
    level_files: Some(LevelFiles {
        root_name: campaign::ROOT_NAME,
        builtin: || campaign::BUILT_IN.sources(),
        check: |source| {
            super::sling::level::check(source, |level: &content::Level| {
                (level.par, rules::Score::ceiling(level))
            })
        },
        sketch: sketch::sketch,
    }),
    demos: &[9, 27, 7, 25, 2],
    launch: |launch, ctx| Ok(Box::new(game::SlimeSiege::launch(launch, ctx)?)),
    summary: |saves| saves.get::<save::Progress>().summary(),
    solve: solver::solve,
    balance: solver::balance,
    daily: Some(content::daily_card),
    replays: Some(reel_of::<screens::Play>),
    rooms: None,
};
