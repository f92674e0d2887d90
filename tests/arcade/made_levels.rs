//! Packs, and the lists of made levels.

use std::fs;
use std::path::PathBuf;

use glyphcade::testing::Setup;
use tempfile::TempDir;

use crate::common::{example_level, winning_steps};
use crate::support::{assert_fails, files, path, read, succeed};

fn first_siege() -> PathBuf {
    files("levels/slimes", "ron").remove(0)
}

/// A folder with `forts.ron` in it: a pack of two Slime Siege levels and a camp.
fn made() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let levels = ["slimes", "david"].map(|game| {
        let file = folder.path().join(format!("{game}.txt"));
        fs::write(&file, example_level(game) + "// The end.").unwrap();
        file
    });
    let make = [
        "packs",
        "make",
        "--title",
        "Zoë's \"Forts\"",
        "--author",
        "Zoë",
        "--data-dir",
        path(folder.path()),
    ];
    let text = succeed(
        &[&make[..], &[path(&first_siege()), path(&levels[0]), path(&levels[1])]].concat(),
        "",
    );
    let pack = folder.path().join("forts.ron");
    fs::write(&pack, text).unwrap();
    (folder, pack)
}

#[test]
fn a_pack_is_installed_played_from_its_games_menu_and_removed() {
    let (folder, pack) = made();
    let data = folder.path().join("data");
    let packs =
        |args: &[&str]| succeed(&[&["packs", "--data-dir", path(&data)], args].concat(), "");
    assert!(packs(&["add", path(&pack)]).starts_with("Installed"));
    assert!(packs(&["add", path(&pack)]).starts_with("Replaced"));

    let mut arcade = Setup::game("slimes").data_dir(&data).start().unwrap();
    arcade.run("wait 1\nclick \"Made levels\"\nuntil made_levels\nexpect 0 of 2 won\nexpect by Zoë\npress enter\nwait 1").unwrap();
    let steps = winning_steps("slimes", 1);
    arcade
        .run(
            steps.lines().filter(|line| !line.starts_with("assert")).collect::<Vec<_>>().join("\n"),
        )
        .unwrap();
    arcade
        .run("press esc\nuntil paused\nclick \"Game menu\"\nuntil made_levels\nexpect 1 of 2 won")
        .unwrap();
    arcade.quit().unwrap();
    assert!(!data.join("slimes.ron").exists() && !data.join("boards.ron").exists());
    assert_eq!(packs(&["list"]), "\"Zoë's \"Forts\"\" by Zoë: 3 levels, 1 won\n");

    assert_fails(
        &["packs", "remove", "Zoe's Forts", "--data-dir", path(&data)],
        "",
        1,
        "did you mean",
    );
    packs(&["remove", "zoë's \"forts\""]);
    assert!(packs(&["list"]).starts_with("No pack"));
}

#[test]
fn a_file_says_which_game_it_is_for() {
    for game in ["slimes", "david", "royale", "semoga"] {
        assert_eq!(
            Setup::new().level_text(&example_level(game)).start().unwrap().state()["game"],
            game
        );
    }
    let (_folder, pack) = made();
    let steps = "expect 0 of 3 won\npress up\npress enter\nwait 1\nassert game david";
    Setup::new().level_file(pack).play(steps).unwrap();
    assert_fails(&["play", "no-such.ron"], "", 1, "can't be read");
    assert_fails(&["play", "README.md"], "", 1, "must open with one of");
}

#[test]
fn a_fault_in_a_pack_is_at_the_packs_own_line_and_nothing_is_installed() {
    let (folder, pack) = made();
    let text = read(&pack).replace("rocks:", "rokcs:");
    let line = text.lines().position(|line| line.contains("rokcs")).unwrap() + 1;
    fs::write(&pack, text.replace('\n', "\r\n")).unwrap();
    let data = folder.path().join("data");
    for command in [&["check"][..], &["packs", "add"]] {
        assert_fails(
            &[command, &[path(&pack), "--data-dir", path(&data)]].concat(),
            "",
            1,
            &format!("forts.ron:{line}:5: "),
        );
    }
    assert!(!data.join("packs.ron").exists());
}

#[test]
fn another_authors_pack_of_the_same_title_is_not_overwritten() {
    let (folder, pack) = made();
    let add = ["packs", "add", path(&pack), "--data-dir", path(folder.path())];
    succeed(&add, "");
    fs::write(&pack, read(&pack).replace("author: \"Zoë\"", "author: \"Al\"")).unwrap();
    assert_fails(&add, "", 1, "remove it first");
}
