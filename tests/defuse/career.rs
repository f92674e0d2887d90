//! Operators, from the creator to the Wall of Fame.

use glyphcade::testing::Arcade;

use crate::player::{Player, game, game_in};

fn list_of(arcade: &mut Arcade, name: &str) -> &'static str {
    assert_eq!(arcade.state()["screen"], "wall");
    let (column, _) = arcade.frame().find(name).unwrap();
    if column < 40 { "active" } else { "fallen" }
}

#[test]
fn an_operator_wins_missions_restarts_dies_and_is_among_the_fallen() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = game_in(dir.path());
    arcade.enlist("Ada");
    for _ in 0..2 {
        arcade.start_mission();
        arcade.defuse();
        arcade.choose(&["Next mission"]);
    }
    arcade.act("press esc");
    arcade.choose(&["Wall of Fame"]);
    assert_eq!(list_of(&mut arcade, "Ada"), "active");
    arcade.quit().unwrap();

    let mut arcade = game_in(dir.path());
    arcade.choose(&["Continue Career"]);
    arcade.act("press enter");
    arcade.act("expect Mission 3; expect Reward");
    arcade.choose(&["Mission log"]);
    arcade.act("expect Lost Property; expect Market Day; press esc");
    arcade.choose(&["Statistics"]);
    arcade.act("expect Bombs defused         2; press esc");
    arcade.start_mission();
    arcade.blow_up();
    let score = arcade.state()["score"].to_string();
    // Quitting in the middle of the explosion saves nobody.
    arcade.quit().unwrap();

    let mut arcade = game_in(dir.path());
    arcade.choose(&["Continue Career"]);
    arcade.act("reject Ada; press esc");
    arcade.choose(&["Wall of Fame"]);
    assert_eq!(list_of(&mut arcade, "Ada"), "fallen");
    assert!(arcade.frame().text().replace(',', "").contains(&format!("Normal  {score}")));
}

#[test]
fn a_whole_career_leads_on_to_endless_missions() {
    let mut arcade = game().start().unwrap();
    arcade.choose(&["Settings", "Difficulty", "Difficulty", "Back"]);
    arcade.enlist("Long");
    for mission in 1..=13 {
        assert_eq!(arcade.frame().contains("Endless mission 13"), mission == 13);
        arcade.start_mission();
        arcade.act(&format!("assert level {mission}; assert difficulty \"Beginner\""));
        assert_eq!(arcade.state()["twists"] == serde_json::json!([]), matches!(mission, 1 | 13));
        arcade.defuse();
        assert_eq!(arcade.state()["stage"], if mission == 12 { 3 } else { 1 });
        assert_eq!(arcade.frame().contains("Case closed"), mission == 12);
        arcade.choose(&["Next mission"]);
        // Notices of achievements lie over the page.
        arcade.act("wait 30s");
    }
}

#[test]
fn a_retry_after_death_is_practice_and_changes_no_record() {
    let records_after = |practise: bool| {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = game_in(dir.path());
        arcade.enlist("Bo");
        arcade.start_mission();
        arcade.blow_up();
        arcade.act("until results");
        if practise {
            arcade.choose(&["Retry"]);
            arcade.skip_intro();
            arcade.defuse();
            arcade.act("expect Practice changes no record");
        }
        arcade.quit().unwrap();
        ["defuse.ron", "boards.ron"]
            .map(|name| std::fs::read_to_string(dir.path().join(name)).unwrap())
    };
    assert_eq!(records_after(true), records_after(false));
}

#[test]
fn leaving_a_mission_neither_kills_nor_resets_and_there_is_no_restart() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = game_in(dir.path());
    arcade.enlist("Cy");
    arcade.start_mission();
    arcade.act("type 0123; press enter; type 45; wait 3s; press esc");
    arcade.act("expect Paused; reject Restart");
    let before = arcade.state();
    arcade.quit().unwrap();

    let mut arcade = game().seed(8).data_dir(dir.path()).start().unwrap();
    arcade.choose(&["Continue Career", "armed", "Return to the bomb"]);
    let after = arcade.state();
    for field in ["code", "guesses", "entry", "time_left", "clock_speed", "attempts_left"] {
        assert_eq!(after[field], before[field], "{field}");
    }
}

#[test]
fn a_second_arcade_cannot_bring_back_the_dead() {
    let dir = tempfile::tempdir().unwrap();
    let mut first = game_in(dir.path());
    first.enlist("Di");
    first.start_mission();
    let mut second = game_in(dir.path());
    second.choose(&["Continue Career", "armed", "Return to the bomb"]);
    first.blow_up();
    first.quit().unwrap();
    second.skip_intro();
    second.defuse();
    second.quit().unwrap();

    let mut arcade = game_in(dir.path());
    arcade.choose(&["Wall of Fame"]);
    assert_eq!(list_of(&mut arcade, "Di "), "fallen");
}

#[test]
fn several_operators_keep_names_in_any_script_and_one_can_be_deleted() {
    let mut arcade = game().start().unwrap();
    for name in ["山田さくら", "Ørjan?", "Женя"] {
        arcade.enlist(name);
        arcade.act("press esc");
    }
    arcade.choose(&["New Character"]);
    arcade.act("paste a\u{1b}b\u{7}c\u{202e}d");
    arcade.choose(&["Start career"]);
    arcade.act("press esc");
    arcade.choose(&["Continue Career"]);
    arcade.act("expect 山田さくら; expect Ørjan?; expect Женя; expect abcd");
    arcade.choose(&["Женя", "Delete operator", "Delete for good"]);
    arcade.act("reject Женя; expect Ørjan?");
}

#[test]
fn every_choice_changes_the_portrait_and_the_look_carries_into_the_scene() {
    let mut arcade = game().size(160, 48).start().unwrap();
    arcade.choose(&["New Character"]);
    let rows = ["Gender", "Skin tone", "Eyes", "Features", "Mouth", "Hairstyle", "Hair colour"];
    for row in rows.into_iter().chain(["Clothing", "Accessory", "Headgear"]) {
        let before = arcade.frame().part(0, 1, 60, 40).to_string();
        arcade.choose(&[row]);
        assert_ne!(arcade.frame().part(0, 1, 60, 40).to_string(), before, "{row}");
    }

    let in_scene = |row| {
        let mut arcade = game().start().unwrap();
        arcade.choose(&["New Character", row, "Start career"]);
        arcade.start_mission();
        arcade.frame().part(0, 11, 30, 12).to_string()
    };
    assert_ne!(in_scene("Name"), in_scene("Hairstyle"));
    assert_ne!(in_scene("Name"), in_scene("Clothing"));
}
