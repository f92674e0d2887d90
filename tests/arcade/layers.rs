//! The shape of the source: see `docs/architecture.md`.

use std::collections::BTreeSet;
use std::path::Path;

use pathfinding::prelude::bfs_reach;

use crate::imports::{Imports, Module, product_code};
use crate::support::{GAMES, files};

/// From the top down. Modules on one line may not import each other.
const LAYERS: [&[&str]; 12] = [
    &["cli", "testing"],
    &["hosts"],
    &["arcade"],
    &["games"],
    &["script"],
    &["settings"],
    &["ui"],
    &["gfx"],
    &["sim"],
    &["term", "audio", "store"],
    &["input"],
    &["data", "time"],
];

/// What every game's folder holds, as a file or a folder.
const SKELETON: [&str; 15] = [
    "mod",
    "game",
    "controls",
    "save",
    "state",
    "content",
    "rules",
    "rules/command",
    "rules/event",
    "view",
    "view/feedback",
    "screens/play",
    "screens/hud",
    "screens/title",
    "solver",
];

/// The names that more than one type may have, since each has the same job wherever it is.
const SHARED_NAMES: &str = "Args Art Bursts Campaign Choice Command Controls Count Cutscene \
    DailyParts Difficulty Error Event Expression Feat Ghost Go Health Lesson Level Loot MenuChoice \
    ModelPlayer Outcome PanelAreas Phase Pickup Piece PlannedTurn Play Pose Proficiency Progress \
    Results Round SavedGame Scenery Score Screen ScreenId Story Tab Title Trial TtyInput Tuning View";

fn part(module: &[String], index: usize) -> &str {
    module.get(index).map_or("", String::as_str)
}

/// Fails with every import that `is_wrong`.
#[track_caller]
fn assert_no_import(is_wrong: impl Fn(&Module, &Module) -> bool) {
    let imports = Imports::read();
    let wrong = imports.pairs().into_iter().filter(|(user, used)| is_wrong(user, used));
    let wrong: Vec<_> = wrong.map(|(user, used)| describe(user, &used)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn describe(user: &Module, used: &Module) -> String {
    format!("{} imports {}", user.join("::"), used.join("::"))
}

#[test]
fn imports_are_followed_through_reexports() {
    let imports = Imports::read();
    let all: Vec<_> = imports.pairs().iter().map(|(user, used)| describe(user, used)).collect();
    for known in ["arcade::cabinet imports games::game", "ui::surface imports ::ratatui"] {
        assert!(all.iter().any(|import| import == known), "{known}");
    }
}

#[test]
fn imports_point_down() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module)).unwrap();
    assert_no_import(|user, used| match (part(user, 0), part(used, 0)) {
        ("" | "main", _) | (_, "") => false,
        (own, other) => own != other && layer(other) <= layer(own),
    });
}

#[test]
fn nothing_but_the_list_of_cartridges_imports_a_game() {
    assert_no_import(|user, used| {
        let is_game = part(used, 0) == "games" && GAMES.contains(&part(used, 1));
        is_game && *user != ["games"] && user.get(..2) != used.get(..2)
    });
}

#[test]
fn rules_and_bots_import_nothing_of_the_screen() {
    assert_no_import(|user, used| {
        let is_of_screen = match (part(used, 0), part(used, 1)) {
            ("ui" | "gfx" | "input" | "term" | "audio" | "settings", _) => true,
            ("", "ratatui") | ("games", "context") => true,
            ("games", _) => ["view", "screens", "controls", "game"].contains(&part(used, 2)),
            _ => false,
        };
        part(user, 0) == "games" && ["rules", "bot"].contains(&part(user, 2)) && is_of_screen
    });
}

/// Among the files and folders that lie side by side in one. Their `mod.rs` holds them all.
#[test]
fn no_folder_has_a_circle_of_imports() {
    let siblings = |user: &Module, used: &Module| {
        let shared = user.iter().zip(used).take_while(|(a, b)| a == b).count();
        Some((user.get(..=shared)?.to_vec(), used.get(..=shared)?.to_vec()))
    };
    let imports = Imports::read();
    let edges: BTreeSet<_> =
        imports.pairs().iter().filter_map(|(user, used)| siblings(user, used)).collect();
    let leads_back = |(from, to): (Module, Module)| {
        let next = |at: &&Module| -> Vec<_> {
            edges.iter().filter(|(user, _)| user == *at).map(|(_, used)| used).collect()
        };
        bfs_reach(&to, next).any(|reached| *reached == from)
    };
    assert_no_import(|user, used| siblings(user, used).is_some_and(leads_back));
}

#[test]
fn every_game_has_the_one_skeleton() {
    let places =
        GAMES.iter().flat_map(|game| SKELETON.map(|name| format!("src/games/{game}/{name}")));
    let exists =
        |place: &String| Path::new(place).is_dir() || Path::new(&format!("{place}.rs")).is_file();
    assert_eq!(places.filter(|place| !exists(place)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_name_of_a_type_has_two_meanings() {
    let declared = |line: &str| {
        let mut words = line.split([' ', '<', '(', ';', ':']);
        words.find(|word| ["struct", "enum", "trait", "type"].contains(word))?;
        words.next().filter(|_| !line.starts_with([' ', '/'])).map(str::to_owned)
    };
    let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    for file in files("src", "rs") {
        let code = product_code(&file);
        repeated
            .extend(code.lines().filter_map(declared).filter(|name| !seen.insert(name.clone())));
    }
    assert_eq!(repeated, SHARED_NAMES.split(' ').map(str::to_owned).collect());
}

#[test]
fn a_cabinet_touches_nothing_that_could_differ_between_runs() {
    let banned = [
        "std::time",
        "std::fs",
        "std::env",
        "std::net",
        "std::thread",
        "rand::rng",
        "rand::random",
        ".sin()",
        ".cos()",
        ".tan()",
        ".atan2(",
        ".sin_cos()",
        ".exp()",
        ".powf(",
        ".ln()",
    ];
    for folder in ["arcade", "games", "ui", "gfx", "sim", "input"] {
        for file in files(Path::new("src").join(folder), "rs") {
            let code = product_code(&file);
            assert_eq!(
                banned.iter().find(|&word| code.contains(word)),
                None,
                "in {}",
                file.display()
            );
        }
    }
}
