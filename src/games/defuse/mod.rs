//! Code Defuser: Mastermind on a laptop, a bomb on the table, a career at stake.

mod blast;
mod career;
mod demo;
mod game;
mod kit;
mod options;
mod rules;
mod screens;
#[cfg(test)]
#[path = "../../../tests/unit/defuse.rs"]
mod tests;
mod view;

use career::{Records, fame};
use game::Defuser;

use super::{Cartridge, Help, Summary};
use crate::input::{Control, Key};
use crate::store::{Format, Saves};

const VIEW: Control = Control::new("defuse.view", "Overview or laptop", &[Key::Tab]);
const MARK: Control = Control::new("defuse.mark", "Rule out a digit", &[Key::Char('x')]);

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
            ("Arrows, Space", "Use the keypad"),
            ("Right click", "Rule out that key"),
            ("PgUp, PgDn", "Scroll the guesses"),
        ],
        controls: &[MARK, VIEW],
        walks: false,
    },
    saves: &[Format::of::<Records>()],
    boards: fame::BOARDS,
    screens: &[],
    options: options::KEYS,
    levels: 1,
    level_files: None,
    demos: &[1],
    launch: |launch, ctx| Ok(Box::new(Defuser::launch(launch, ctx)?)),
    summary,
    solve: demo::solve,
    rooms: None,
};

fn summary(saves: &Saves) -> Summary {
    let records: Records = saves.load();
    let careers = records.operators.iter().map(|operator| operator.score());
    let progress = match records.living().map(|operator| operator.mission()).max() {
        Some(mission) => format!("Mission {mission}"),
        None => "No operator on duty".to_owned(),
    };
    let best = careers.fold(records.best_quick_score, u32::max).into();
    let has_progress = best > 0 || !records.operators.is_empty() || !records.profiles.is_empty();
    Summary { best, progress, has_progress }
}
