//! Saves as a player meets them. The store's own tests cover the disk in detail.

use std::fs;
use std::path::Path;

use glyphcade::testing::{Arcade, Setup};

use crate::support::{GAMES, files, read};

fn win(data: &Path, level: u32) -> Arcade {
    Setup::new().data_dir(data).play_file(format!("levels/slimes/{level:02}.play")).unwrap()
}

fn launcher(data: &Path) -> Arcade {
    Setup::new().data_dir(data).play("wait 1").unwrap()
}

#[test]
fn the_saves_of_every_format_version_open_whole() {
    for version in fs::read_dir("tests/saves").unwrap().map(|entry| entry.unwrap().path()) {
        let names: Vec<_> = files(&version, "ron")
            .iter()
            .map(|file| file.file_stem().unwrap().to_owned())
            .collect();
        assert!(
            GAMES.iter().chain(&["settings", "boards"]).all(|name| names.contains(&name.into())),
            "{names:?}"
        );

        let mut arcade =
            Setup::new().saves(&version).play("wait 1 \n reject damaged \n reject newer").unwrap();
        for _ in GAMES {
            arcade.run("reject BEST 0 \n press down \n wait 1").unwrap();
        }
        arcade.run("press s \n wait 1 \n reject No scores yet \n press esc \n press o \n wait 1 \n expect ■■■■■·····   5").unwrap();
    }
}

#[test]
fn two_arcades_at_once_lose_none_of_each_others_wins() {
    let data = tempfile::tempdir().unwrap();
    let mut first = Setup::game("slimes").level(2).data_dir(data.path()).start().unwrap();
    win(data.path(), 1);
    let script = read("levels/slimes/02.play");
    first.run(&script[script.find("until").unwrap()..]).unwrap();
    launcher(data.path()).run("expect 2/18").unwrap();
}

#[test]
fn a_damaged_save_gives_way_to_its_backup_and_the_player_is_told() {
    let data = tempfile::tempdir().unwrap();
    win(data.path(), 1);
    fs::write(data.path().join("slimes.ron"), "(version: 1, da").unwrap();
    launcher(data.path()).run("expect damaged \n expect 1/18").unwrap();
}

#[test]
fn a_newer_save_is_left_untouched() {
    let data = tempfile::tempdir().unwrap();
    let (file, newer) = (data.path().join("slimes.ron"), "(version: 99, data: Future)");
    fs::write(&file, newer).unwrap();
    win(data.path(), 1).run("wait 1 \n expect newer").unwrap();
    assert_eq!(read(file), newer);
}

#[test]
fn where_nothing_can_be_saved_the_game_goes_on_and_says_so() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    win(&not_a_folder.path().join("data"), 1)
        .run("wait 1 \n expect save \n until aiming \n assert level 2")
        .unwrap();
}

#[test]
fn a_copy_of_saves_is_never_changed() {
    let data = tempfile::tempdir().unwrap();
    win(data.path(), 1);
    Setup::new().saves(data.path()).play_file("levels/slimes/02.play").unwrap().quit().unwrap();
    launcher(data.path()).run("expect 1/18").unwrap();
}
