//! No win is dropped, and no way of leaving or starting earns a place on a board.

use std::path::Path;

use crate::common::glyphcade;
use crate::player::{Player, game, game_in};

fn saved(dir: &Path, name: &str) -> String {
    std::fs::read_to_string(dir.join(name)).unwrap_or_default()
}

/// Each leaves in the very tick of the key before it.
const EXITS: [&str; 4] = [
    "press ctrl-c",
    "press esc; press up; press enter",
    "press ?; press ctrl-c",
    "press esc; press up; press up; press up; press enter",
];

#[test]
fn a_win_is_kept_however_soon_the_player_leaves() {
    for exit in EXITS {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = game_in(dir.path());
        arcade.enlist("Ada");
        arcade.start_mission();
        let code = arcade.code();
        arcade.act(&format!("type {code}; press enter; {exit}"));
        arcade.quit().unwrap();
        game_in(dir.path()).choose(&["Continue Career", "Mission 2"]);
    }
    for exit in EXITS.into_iter().chain(["pad start; press down; press enter"]) {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = game().level(1).data_dir(dir.path()).start().unwrap();
        arcade.skip_intro();
        let code = arcade.code();
        arcade.act(&format!("type {code}; press enter; {exit}"));
        arcade.quit().unwrap();
        assert!(!saved(dir.path(), "defuse.ron").contains("best_quick_score: 0"), "{exit}");
        assert!(saved(dir.path(), "boards.ron").contains("Normal"), "{exit}");
    }
}

#[test]
fn no_exit_dodges_an_explosion() {
    for exit in EXITS {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = game_in(dir.path());
        arcade.enlist("Ada");
        arcade.start_mission();
        while arcade.state()["attempts_left"] != 1 {
            arcade.miss();
        }
        arcade.act(&format!("type 5554; press enter; {exit}"));
        arcade.quit().unwrap();
        let mut arcade = game_in(dir.path());
        arcade.choose(&["Continue Career"]);
        arcade.act("expect Nobody is on duty");
    }
}

#[test]
fn a_restart_gives_the_bomb_up_for_good() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = game().level(1).data_dir(dir.path()).start().unwrap();
    arcade.skip_intro();
    let code = arcade.code();
    arcade.act("type 123456; press enter; press esc");
    arcade.choose(&["Restart"]);
    arcade.quit().unwrap();
    assert!(!saved(dir.path(), "defuse.ron").contains(&code));
}

#[test]
fn options_that_change_a_preset_are_not_ranked() {
    for (key, value, is_ranked) in [("digits", "4", true), ("attempts", "30", false)] {
        let dir = tempfile::tempdir().unwrap();
        let setup = game().level(1).option("difficulty", "beginner").option(key, value);
        let mut arcade = setup.data_dir(dir.path()).start().unwrap();
        arcade.skip_intro();
        arcade.defuse();
        arcade.quit().unwrap();
        assert_eq!(saved(dir.path(), "boards.ron").contains("score"), is_ranked, "{key}");
    }
}

#[test]
fn a_bomb_armed_under_a_known_seed_is_never_ranked() {
    let career = "press enter \n press enter \n press enter \n press enter \n until intro";
    let quick = "press down \n press down \n press enter \n until intro";
    for (steps, labels) in [
        (career, &["Continue Career", "armed", "Return to the bomb"][..]),
        (quick, &["Quick Game"]),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let script = dir.path().join("arm.play");
        std::fs::write(&script, format!("game defuse \n {steps}")).unwrap();
        let mut command = glyphcade();
        command.arg("script").arg(&script).args(["--seed", "5", "--data-dir"]).arg(dir.path());
        assert!(command.status().unwrap().success());

        let mut arcade = game_in(dir.path());
        arcade.choose(labels);
        arcade.skip_intro();
        let code = arcade.code();
        arcade.guess(&code);
        arcade.act("assert outcome \"defused\"");
        arcade.quit().unwrap();
        assert!(!saved(dir.path(), "boards.ron").contains("score"), "{steps}");
    }
}
