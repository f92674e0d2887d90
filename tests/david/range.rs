//! The target range.

use crate::player::{Player, david, folder_with, loaded, on_the_map};
use crate::shared::saved;

/// Toward the first target.
const AIM: f64 = 14.0;

#[test]
fn the_clock_starts_with_the_first_throw_and_the_score_goes_on_its_own_board() {
    let folder = folder_with(0);
    let mut arcade = on_the_map(&folder);
    arcade.clicks("Target range");
    arcade.does("until loaded\nwait 5s\nassert time_left 75.0");
    arcade.throws(AIM);
    arcade.does("until loaded\nassert score 1000\nassert streak 1\nassert rocks 3");
    arcade.does("until end_level\nwait 10s\nexpect Targets hit\nassert score 1000\nassert screen \"end_level\"");
    arcade.does("press enter\nuntil loaded\nexpect Best 1,000\nassert unlocked 1");
    arcade.quit().unwrap();
    let save = saved(folder.path(), "david");
    assert!(save.contains("best:{},") && save.contains("range:Some(1000)"), "{save}");
    let boards = saved(folder.path(), "boards");
    assert!(boards.contains("david.range") && !boards.contains("david.total"), "{boards}");
}

#[test]
fn a_miss_ends_a_streak() {
    let mut arcade = loaded(david().option("mode", "range"));
    arcade.throws(AIM);
    for streak in [1, 0] {
        arcade.does("until loaded");
        arcade.throws(170.0);
        arcade.does(format!("assert streak {streak}"));
    }
}

#[test]
fn practice_has_no_clock_and_may_skip_a_set() {
    let mut arcade = loaded(david().option("mode", "range"));
    arcade.clicks("Practice");
    arcade.does("until loaded\nassert time_left null\nassert count(smashup) == 1");
    arcade.does(
        "press n\nwait 2s\nassert count(smashup) == 2\npress p\nwait 1\nassert time_left 75.0",
    );
}
