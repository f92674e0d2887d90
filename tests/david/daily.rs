//! The daily raid, replays, ghosts and achievements.

use glyphcade::testing::Setup;
use tempfile::TempDir;

use crate::common::glyphcade;
use crate::player::{Player, david, folder_with, solution};
use crate::shared::saved;

const TODAY: &str = "game david\ntoday 2027-01-04\ndaily\n";

#[test]
fn the_end_of_one_week_and_the_start_of_the_next_can_be_won() {
    let days = ["dailies", "david", "--from", "2027-01-02", "--days", "3"];
    let printed = String::from_utf8(glyphcade().args(days).output().unwrap().stdout).unwrap();
    assert_eq!(printed.matches("won in").count(), 3, "{printed}");
}

#[test]
fn the_ranked_try_has_no_restart_and_goes_on_where_it_was_left() {
    let folder = TempDir::new().unwrap();
    let start = || Setup::new().data_dir(folder.path()).play(TODAY).unwrap();
    let mut arcade = start();
    arcade.does("wait 5s\nexpect Ranked\nexpect Camp 1/3\npress enter\nuntil loaded");
    arcade.throws(170.0);
    arcade.does("press r\nuntil loaded\nassert rocks 4");
    arcade.quit().unwrap();

    let mut arcade = start();
    arcade.does("expect goes on\nassert rocks 4\npress enter\nwait 1");
    for _ in 0..4 {
        arcade.does("until loaded");
        arcade.throws(170.0);
    }
    arcade.does(
        "until lose_level\nwait 9s\nassert screen \"lose_level\"\npress r\nwait 1\nexpect Practice",
    );
    arcade.quit().unwrap();
    assert!(saved(folder.path(), "dailies").contains("●●●●●✗"));
    assert_eq!(saved(folder.path(), "david"), "");
}

#[test]
fn a_best_run_can_be_watched_and_raced() {
    let mut arcade = david().level(1).play(&solution(1)).unwrap();
    arcade.does("until map\npress esc\nwait 1\npress s\nwait 1\nuntil text All levels together");
    arcade.does(
        "press right\nwait 1\npress right\nwait 1\nexpect replay\npress enter\nuntil text Foes 0",
    );
    arcade.does("press g\nuntil loaded\nassert level 1\nuntil text Ghost won with\nassert score 0");
}

#[test]
fn felling_goliath_earns_a_look_and_adds_to_the_totals() {
    let folder = folder_with(17);
    let arcade = david().data_dir(folder.path()).level(18).play(&solution(18)).unwrap();
    arcade.quit().unwrap();
    let trophies = saved(folder.path(), "achievements");
    assert!(trophies.contains("giant_killer") && trophies.contains("\"toppled\":2"), "{trophies}");
}
