//! The game's settings, and custom profiles.

use std::collections::BTreeSet;

use crate::player::{Player, game, game_in};

#[test]
fn a_custom_profile_is_named_saved_played_edited_and_deleted() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = game_in(dir.path());
    arcade.choose(&["Settings", "New custom profile"]);
    arcade.act("type Why? 易");
    arcade.choose(&["Digits", "Attempts", "Timer", "Save"]);
    arcade.quit().unwrap();

    let mut arcade = game_in(dir.path());
    arcade.choose(&["Quick Game"]);
    arcade.act("assert difficulty \"Why? 易\"; assert attempts_left 21; assert time_left null");
    assert_eq!(arcade.state()["code"].as_str().unwrap().len(), 7);
    arcade.act("press esc");
    arcade.choose(&["Game menu", "Settings", "Edit profile"]);
    arcade.act("type 2");
    arcade.choose(&["Timer", "Save"]);
    arcade.act("expect 易2; expect 21 attempts, 5:00");
    arcade.choose(&["Delete profile"]);
    arcade.act("expect 易2");
    arcade.choose(&["Delete profile"]);
    for _ in 0..4 {
        arcade.act("reject Why?");
        arcade.choose(&["Difficulty"]);
    }
}

#[test]
fn a_profile_cannot_take_a_presets_name() {
    let mut arcade = game().start().unwrap();
    arcade.choose(&["Settings", "New custom profile"]);
    arcade.act("type expert");
    arcade.choose(&["Save"]);
    arcade.act("expect Another profile has that name");
}

#[test]
fn the_punishment_can_be_switched_off() {
    let mut arcade = game().start().unwrap();
    arcade.choose(&["Settings", "New custom profile", "Removed time"]);
    arcade.act("press left; press left; press left; press left; press down; press left");
    arcade.choose(&["Save", "Back", "Quick Game"]);
    arcade.skip_intro();
    arcade.guess("000000");
    assert!(arcade.time_left() > 299.9);
    assert_eq!(arcade.state()["clock_speed"], 100);
}

#[test]
fn the_assist_marks_each_digit_and_halves_the_score() {
    let play = |labels: &[&str]| {
        let mut arcade = game().option("difficulty", "beginner").start().unwrap();
        arcade.choose(labels);
        arcade.skip_intro();
        let code = arcade.state()["code"].as_str().unwrap().to_owned();
        let absent = ('0'..'6').find(|&digit| !code.contains(digit)).unwrap();
        arcade.guess(&format!("{absent}{absent}{absent}{}", &code[3..]));
        let placed = arcade.frame().contains("···■");
        arcade.defuse();
        (placed, arcade.state()["score"].as_u64().unwrap())
    };
    let (plain, score) = play(&["Quick Game"]);
    assert!(!plain);
    assert_eq!(play(&["Settings", "Assist", "Back", "Quick Game"]), (true, score.div_ceil(2)));
}

#[test]
fn each_time_of_day_has_its_own_sky() {
    let mut arcade = game().start().unwrap();
    arcade.choose(&["Settings"]);
    let sky = |_| {
        arcade.choose(&["Time of day"]);
        arcade.frame().part(50, 1, 10, 3).to_string()
    };
    assert_eq!((0..4).map(sky).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn the_volumes_are_the_arcades_own() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = game_in(dir.path());
    arcade.choose(&["Settings", "Effects volume"]);
    arcade.act(
        &("press left; ".repeat(10) + "press down; " + &"press right; ".repeat(10) + "press esc"),
    );
    arcade.choose(&["Exit"]);
    assert_eq!(arcade.state()["screen"], "launcher");
    arcade.quit().unwrap();
    let saved = std::fs::read_to_string(dir.path().join("settings.ron")).unwrap();
    assert!(saved.contains("effects_volume: 0") && saved.contains("music_volume: 10"), "{saved}");
}
