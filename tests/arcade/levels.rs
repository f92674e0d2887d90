//! Every built-in level is sound, and every script beside one still wins it.

use glyphcade::testing::Setup;

use crate::common::example_level;
use crate::support::{GAMES, assert_fails, files, path, read, run, succeed};

const WITH_LEVEL_FILES: [&str; 4] = ["slimes", "david", "royale", "semoga"];

#[test]
fn every_winning_script_wins() {
    for game in GAMES {
        let scripts = files(format!("levels/{game}"), "play");
        for script in &scripts {
            assert!(read(script).contains("\nassert "), "{} checks nothing", script.display());
            Setup::new().play_file(script).unwrap();
        }
        let one_more = Setup::game(game).level(scripts.len() as u32 + 1).start();
        assert!(
            one_more.is_err(),
            "{game} has a level with no script: run `glyphcade solve {game}`"
        );
    }
}

#[test]
fn all_that_is_built_in_passes_the_check() {
    let checked = run(&["check"], "");
    assert_eq!((checked.status, checked.stderr.as_str()), (Some(0), ""), "not even a warning");
    let report = checked.stdout;
    assert!(
        report.lines().count() > 40 && report.lines().all(|line| line.contains(": ok")),
        "{report}"
    );
}

#[test]
fn the_example_in_each_reference_passes_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("example.ron");
    for game in WITH_LEVEL_FILES {
        std::fs::write(&file, example_level(game)).unwrap();
        assert!(succeed(&["check", path(&file)], "").contains(": ok"), "{game}");
    }
}

#[test]
fn a_file_of_no_known_kind_is_told_how_to_open() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("née.ron");
    std::fs::write(&file, "// \x1b[2J\nLevel()").unwrap();
    assert_fails(
        &["check", path(&file)],
        "",
        1,
        "née.ron:2:1: a level file must open with one of `SlimesLevel(`",
    );
}

#[test]
fn an_oversized_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("big.ron");
    std::fs::write(&file, " ".repeat(2 << 20)).unwrap();
    assert_fails(&["check", path(&file)], "", 1, "larger than the limit of 1 MiB");
}

#[test]
fn the_script_that_check_finds_wins_the_file() {
    let script = succeed(&["check", "--solve", path(&files("levels/slimes", "ron")[0])], "");
    assert_eq!(Setup::new().play(&script).unwrap().state()["screen"], "won");
}

#[test]
fn the_script_that_check_finds_keeps_to_the_flags_given() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("example.ron");
    for game in WITH_LEVEL_FILES {
        std::fs::write(&file, example_level(game)).unwrap();
        for keys in ["press", "auto"] {
            let flags = ["--keys", keys, "--seed", "7"];
            let script = succeed(&[&["check", "--solve", path(&file)], &flags[..]].concat(), "");
            let header = format!("\nseed 7\nsize 80x24\nkeys {keys}\n");
            assert!(script.contains(&header) && script.contains("\nassert "), "{script}");
            succeed(&[&["script", "-"], &flags[..]].concat(), &script);
        }
    }
}

#[test]
fn an_edited_level_reloads_and_a_faulty_edit_keeps_the_last_good_one() {
    let level = read(&files("levels/slimes", "ron")[0]);
    let edit =
        |text: String| format!("edited \"mine.ron\" {} \n wait 1", serde_json::Value::from(text));
    let mut arcade = Setup::game("slimes").level_text(&level).play("until aiming").unwrap();
    arcade.run(edit(level.replace("title", "titel"))).unwrap();
    arcade.run("assert screen aiming \n expect mine.ron: \n expect did you mean `title`").unwrap();
    arcade.run(edit(level.replace("Knock Knock", "Ünder \\u{1b}[2J"))).unwrap();
    arcade.run("assert screen intro \n wait 1s \n expect Ünder [2J").unwrap();
}
