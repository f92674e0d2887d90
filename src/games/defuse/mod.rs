//! Code Defuser: Mastermind on a laptop, a bomb on the table, a career at stake.

mod content;
mod controls;
mod game;
mod rules;
mod save;
mod screens;
mod solver;
mod state;
#[cfg(test)]
#[path = "../../../tests/unit/defuse.rs"]
mod tests;
mod view;

use game::{Defuser, ScreenId};
use save::Save;
use strum::VariantNames;

use super::{Cartridge, Help, Summary, reel_of};
use crate::store::{Format, Saves};

pub static CARTRIDGE: Cartridge = Cartridge {
    id: "defuse",
    title: "Code Defuser",
    tagline: "Crack the code",
    icon: &[".g.r.a..", "rr555rr.", "C0ggg0C.", "rr444rr.", "WWWWWWW."],
    help: Help {
        goal: "Guess the code before time or attempts run out. Digits may repeat.\n\
               ■ is a right digit in its place, ○ a right digit in the wrong place.\n\
               The markers' order doesn't tell which digits earned them.",
        gestures: &[
            ("0-9", "Type a digit"),
            ("Backspace", "Erase a digit"),
            ("Enter", "Try the code"),
            ("← →, click", "Move the caret"),
            ("↑ ↓, Space", "Use the keypad"),
            ("Right click", "Rule out that key"),
            ("PgUp, PgDn", "Scroll the guesses"),
        ],
        controls: &[
            controls::MARK,
            controls::NOTE,
            controls::PIN,
            controls::TOOL,
            controls::VIEW,
            controls::CARET_LEFT,
            controls::CARET_RIGHT,
        ],
        walks: false,
    },
    saves: &[Format::of::<Save>()],
    boards: save::boards::BOARDS,
    entity_kinds: &["operator", "limb", "table", "laptop", "debris"],
    screens: ScreenId::VARIANTS,
    options: content::options::KEYS,
    levels: 1,
    level_files: None,
    demos: &[1],
    launch: |launch, ctx| Ok(Box::new(Defuser::launch(launch, ctx)?)),
    summary,
    solve: solver::solve,
    balance: solver::balance,
    daily: Some(content::DailyBomb::card),
    replays: Some(reel_of::<screens::Defusal>),
    rooms: None,
};

fn summary(saves: &Saves) -> Summary {
    let save = saves.get::<Save>();
    let careers = save.operators.iter().map(|operator| operator.score());
    let progress = match save.living().map(|operator| operator.mission()).max() {
        Some(mission) => format!("Mission {mission}"),
        None => "No operator on duty".to_owned(),
    };
    let best = careers.fold(save.best_quick_score, u32::max).into();
    let has_progress = best > 0 || !save.operators.is_empty() || !save.profiles.is_empty();
    Summary { best, progress, has_progress }
}
