//! The difficulties, a duel, the boss rush and the daily trial.

use std::path::Path;

use glyphcade::assert_frame;

use super::*;

const DAY: &str = "today 2027-01-06 \n daily 2027-01-06";

fn text_of(folder: &Path, document: &str) -> String {
    std::fs::read_to_string(folder.join(document)).unwrap_or_default()
}

#[test]
fn a_lost_duel_says_what_to_try_and_offers_a_gentler_game_which_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = die(game().data_dir(folder.path()));
    arcade.run("expect Jump his charge \n press d \n wait 2 \n expect Difficulty: gentle").unwrap();
    arcade.run("press enter \n wait 2 \n assert difficulty \"gentle\"").unwrap();
    arcade.quit().unwrap();
    game().data_dir(folder.path()).play("wait 2 \n expect gentle").unwrap();
}

#[test]
fn the_rush_waits_for_the_ending_and_is_then_ranked_with_a_replay_that_can_be_raced() {
    let folder = tempfile::tempdir().unwrap();
    let sample = text_of(SAMPLE_SAVES.as_ref(), "semoga.ron");
    std::fs::write(folder.path().join("semoga.ron"), &sample).unwrap();
    let mut arcade = game().data_dir(folder.path()).start().unwrap();
    choose(&mut arcade, "Boss Rush");
    arcade.run("assert screen \"title\"").unwrap();
    arcade.quit().unwrap();

    let cured = sample.replacen(r#"["garuda","#, r#"["cured", "garuda","#, 1);
    std::fs::write(folder.path().join("semoga.ron"), &cured).unwrap();
    let mut arcade = game().data_dir(folder.path()).start().unwrap();
    choose(&mut arcade, "Boss Rush");
    assert_frame!("rush_briefing", arcade.frame());
    arcade.run("expect Ranked \n press enter \n wait 2 \n down right \n down space").unwrap();
    arcade
        .run("until results \n up right \n up space \n wait 60 \n expect fell to Old Tusk")
        .unwrap();
    assert_frame!("rush_results", arcade.frame());
    arcade.run("press s \n wait 2").unwrap();
    while !arcade.frame().text().contains("fell to Old Tusk") {
        tap(&mut arcade, "right");
        assert!(arcade.state()["tick"].as_u64() < Some(20_000));
    }
    arcade.run("press enter \n wait 200 \n expect OLD TUSK \n press g \n wait 2").unwrap();
    arcade.run("press enter \n wait 60 \n expect Ghost's foe").unwrap();
    arcade.quit().unwrap();
    assert!(text_of(folder.path(), "boards.ron").contains("semoga.rush"));
}

#[test]
fn a_daily_trial_that_is_left_is_taken_up_where_it_was_and_can_not_be_restarted() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        game().data_dir(folder.path()).play(&format!("{DAY} \n wait 2 \n expect Ranked")).unwrap()
    };
    let mut arcade = start();
    arcade.run("assert score 0 \n expect Stage 1/2").unwrap();
    arcade.run("press enter \n wait 2 \n down right \n wait 50 \n up right \n wait 10").unwrap();
    let (x, score) = (hero_x(&mut arcade), arcade.state()["score"].clone());
    arcade.quit().unwrap();
    let mut arcade = start();
    assert_eq!((hero_x(&mut arcade), arcade.state()["score"].clone()), (x, score));
    arcade.run("press enter \n wait 2 \n press esc \n wait 2").unwrap();
    if arcade.frame().text().contains("Restart") {
        choose(&mut arcade, "Restart");
    }
    assert_eq!(hero_x(&mut arcade), x);
    assert!(!text_of(folder.path(), "semoga.ron").contains("hero"));
}
