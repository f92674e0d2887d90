//! Semoga Menang: a platform RPG about seven materials and one cup of medicine.

mod content;
mod controls;
mod game;
mod rules;
mod save;
mod screens;
mod solver;
mod state;
mod view;

use self::content::{TIERS, check};
use self::game::Semoga;
use self::save::SaveFile;
use super::{Board, Cartridge, Help, LevelFiles, Summary};
use crate::data::LEVELS;
use crate::store::{Format, Saves};

const JOURNEYS: Board = Board::new("semoga.journeys", "Journeys");

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "semoga",
    title: "Semoga Menang",
    tagline: "A quest for a cure",
    icon: &["......77", ".g...76.", "..g.76..", "..wgg...", ".w..g..."],
    help: Help {
        goal: "Seven beasts hold the seven materials of your mother's medicine.\n\
               Ask in the towns where they are. Every foe winds up before it strikes.\n\
               Flags are checkpoints, and the crystal in each town saves the game.",
        gestures: &[("Hold attack", "Weapon skill"), ("Left click", "Attack")],
        controls: controls::ALL,
        walks: true,
    },
    saves: &[Format::of::<SaveFile>()],
    boards: &[JOURNEYS],
    screens: &[],
    options: &[],
    levels: TIERS,
    level_files: Some(LevelFiles {
        root_name: "SemogaRegion",
        builtin: || LEVELS.list("semoga/regions", ".ron"),
        check: check::all,
    }),
    demos: &[1, 7, 4],
    launch: |launch, ctx| Ok(Box::new(Semoga::launch(launch, ctx)?)),
    summary,
    solve: solver::solve,
    rooms: None,
};

fn summary(saves: &Saves) -> Summary {
    let file = saves.get::<SaveFile>();
    let has_progress = file.slots.iter().any(Option::is_some)
        || file.games().any(|game| game.score() > 0 || game.hero.level > 1);
    match file.games().max_by_key(|game| game.score()) {
        Some(game) => Summary { best: game.score(), progress: game.standing(), has_progress },
        None => Summary { best: 0, progress: format!("0/{TIERS} materials"), has_progress },
    }
}
