//! Sling David: whirl the sling, topple the Philistine camp, climb the progress map.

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
use self::game::David;
use self::save::Progress;
use super::{Cartridge, Help, LevelFiles, reel_of};
use crate::store::Format;

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "david",
    title: "Sling David",
    tagline: "Whirl and let fly",
    icon: &[".wwww.76", "wwTwww65", "wwh0h...", "wwhhhh..", ".7777hh."],
    help: Help {
        goal: "Whirl the sling, and let go when the dotted line points where you want.\n\
               Topple every Philistine, then press Next Level. Fewer hits pay more,\n\
               and each unused rock pays double the one before.",
        gestures: &[
            ("Drag round", "Whirl the sling"),
            ("Release", "Let go"),
            ("Right click", "Duck a spear"),
            ("PgUp PgDn", "Turn the map's page"),
        ],
        controls: controls::ALL,
        walks: false,
    },
    saves: &[Format::of::<Progress>()],
    entity_kinds: &["sling", "rock", "block", "enemy", "smashup", "fixture"],
    boards: &save::BOARDS,
    screens: game::ScreenId::VARIANTS,
    options: &["mode"],
    levels: campaign::LEVEL_COUNT,
    level_files: Some(LevelFiles {
        root_name: campaign::ROOT_NAME,
        builtin: || campaign::BUILT_IN.sources(),
        check: |source| {
            super::sling::level::check(source, |level: &content::Level| {
                (level.par, rules::score_ceiling(level))
            })
        },
        sketch: sketch::sketch,
    }),
    demos: &[6, 9, 2, 14],
    launch: |launch, ctx| Ok(Box::new(David::launch(launch, ctx)?)),
    summary: |saves| saves.get::<Progress>().summary(),
    solve: solver::solve,
    balance: solver::balance,
    daily: Some(|day| content::daily::raid(day).1),
    replays: Some(reel_of::<screens::Play>),
    rooms: None,
};
