//! Semoga Menang: a platform RPG about seven materials and one cup of medicine.

mod content;
mod controls;
mod daily;
mod game;
mod rules;
mod save;
mod screens;
mod solver;
mod state;
mod view;
mod ways;

use strum::VariantNames;

use self::content::{TIERS, check, region_files};
use self::game::{ScreenId, Semoga};
use self::save::{JOURNEYS, RUSHES, SaveFile};
use self::screens::challenge_run::ChallengeRerun;
use self::view::art::SHARED;
use super::{Cartridge, Help, LevelFiles, Summary, reel_of};

use crate::store::{Format, Saves};

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "semoga",
    title: "Semoga Menang",
    tagline: "A quest for a cure",
    icon: &["......77", ".g...76.", "..g.76..", "..wgg...", ".w..g..."],
    help: Help {
        goal: "Seven beasts hold the seven materials of your mother's medicine.\n\
               Ask in the towns where they are. Dodge what foes wind up, then strike.\n\
               Flags are checkpoints, and the crystal in each town saves the game.",
        gestures: &[("Hold attack", "Weapon skill"), ("Left click", "Attack")],
        controls: controls::ALL,
        walks: true,
    },
    saves: &[Format::of::<SaveFile>()],
    boards: &[JOURNEYS, RUSHES],
    entity_kinds: state::ENTITY_KINDS,
    screens: ScreenId::VARIANTS,
    options: &["mode"],
    levels: TIERS,
    level_files: Some(LevelFiles {
        root_name: "SemogaRegion",
        builtin: region_files,
        check: |source| check::all(source, &SHARED, ways::faults),
        sketch: view::sketch::sketch,
    }),
    demos: &[1, 7, 4],
    launch: |launch, ctx| Ok(Box::new(Semoga::launch(launch, ctx)?)),
    summary,
    solve: solver::solve,
    balance: solver::balance,
    daily: Some(daily::card),
    replays: Some(reel_of::<ChallengeRerun>),
    rooms: None,
};

fn summary(saves: &Saves) -> Summary {
    let file = saves.get::<SaveFile>();
    let has_progress =
        file.has_slot() || file.games().any(|game| game.score() > 0 || game.hero.level > 1);
    match file.games().max_by_key(|game| game.score()) {
        Some(game) => Summary { best: game.score(), progress: game.standing(), has_progress },
        None => Summary { best: 0, progress: format!("0/{TIERS} materials"), has_progress },
    }
}
