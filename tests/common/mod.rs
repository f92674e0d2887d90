//! What the tests of several games need.
#![allow(dead_code, reason = "each test program uses a part")]

use std::process::Command;

use glyphcade::testing::Arcade;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// The binary, with no way to the user's saves. Without a terminal it never opens a sound device.
pub fn glyphcade() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glyphcade"));
    let home = env!("CARGO_TARGET_TMPDIR");
    command.env_remove("GLYPHCADE_DATA_DIR").env("HOME", home).env("XDG_DATA_HOME", home);
    command
}

/// Whether `glyphcade check` passes a level saved as `a.ron`, and all that it prints.
pub fn check(level: &str, flags: &[&str]) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ron"), level).unwrap();
    let mut command = glyphcade();
    let output =
        command.current_dir(&folder).args(["check", "a.ron"]).args(flags).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// The example that opens the reference of a game's level files.
pub fn example_level(game: &str) -> String {
    let reference = std::fs::read_to_string(format!("docs/levels/{game}.md")).unwrap();
    reference.split_once("```ron\n").unwrap().1.split_once("```").unwrap().0.to_owned()
}

/// A level's winning script.
pub fn winning_script(game: &str, level: u32) -> String {
    std::fs::read_to_string(format!("levels/{game}/{level:02}.play")).unwrap()
}

/// A level's winning script without its header, which ends with the key mode.
pub fn winning_steps(game: &str, level: u32) -> String {
    winning_script(game, level).split_once("keys release\n").unwrap().1.to_owned()
}

#[track_caller]
pub fn click(arcade: &mut Arcade, label: &str) {
    let frame = arcade.frame();
    let (column, row) =
        frame.find(label).unwrap_or_else(|| panic!("no `{label}` in\n{}", frame.text()));
    arcade.run(format!("click {column} {row} \n wait 1")).unwrap();
}

/// The live things of one kind, oldest first.
pub fn entities(arcade: &mut Arcade, kind: &str) -> Vec<Value> {
    let all = arcade.state()["entities"].as_array().unwrap().clone();
    all.into_iter().filter(|entity| entity["kind"] == kind).collect()
}

/// The same cases on every run; `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
