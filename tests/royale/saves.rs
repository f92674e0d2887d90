//! The save, the resume point and high scores.

use std::path::Path;

use super::*;

/// The match as the state has it, without where it is drawn or where the mouse aims.
fn position(arcade: &mut Arcade) -> Value {
    let mut state = arcade.state();
    for entity in state["entities"].as_array_mut().unwrap() {
        entity["cell"].take();
        entity["aim"].take();
    }
    ["level", "score", "time_left", "entities"].map(|field| state[field].take()).into()
}

fn reopen(dir: &Path, label: &str) -> Arcade {
    let mut arcade = royale().data_dir(dir).play("wait 1").unwrap();
    click(&mut arcade, label);
    arcade
}

#[test]
fn continue_restores_the_save_and_leaving_keeps_a_separate_resume_point() {
    for leave in ["f2", "ctrl-c"] {
        let dir = tempfile::tempdir().unwrap();
        let setup = || royale().level(2).seed(3).option("class", "tank");
        let mut arcade = setup().data_dir(dir.path()).play("press f\nwait 6s\npress f1").unwrap();
        arcade.run("wait 1\nexpect Match saved").unwrap();
        let saved = position(&mut arcade);
        arcade.run(format!("wait 119\npress {leave}\nwait 1")).unwrap();
        arcade.quit().unwrap();

        assert_eq!(position(&mut reopen(dir.path(), "Continue")), saved);
        let left = position(&mut setup().play("press f\nwait 8s\nwait 1").unwrap());
        assert_eq!(position(&mut reopen(dir.path(), "Resume")), left);
    }
}

#[test]
fn a_resume_point_is_spent_when_its_match_ends() {
    let mut arcade = royale().level_text(&map(&["@ S"])).play("wait 5\npress f2\nwait 1").unwrap();
    arcade.run("expect unfinished, 2:30\nexpect it replaces the one in Resume").unwrap();
    click(&mut arcade, "Resume");
    arcade.run("until lost\npress esc\nwait 1\nassert screen \"menu\"\nreject Resume").unwrap();
}

#[test]
fn schaub_mode_cannot_be_saved_and_sets_no_high_score() {
    let dir = tempfile::tempdir().unwrap();
    let setup = royale().level(1).option("cheat", "on").data_dir(dir.path());
    let mut arcade = setup.play("press f1\nwait 1\nexpect can't be saved").unwrap();
    arcade.run("down e\nwait 60s\nuntil won\nassert high_score 0").unwrap();
    assert!(arcade.state()["score"].as_u64() >= Some(100));
    arcade.run("press enter\nuntil playing\npress f2\nwait 1\nreject Resume").unwrap();
    arcade.quit().unwrap();
    assert_eq!(reopen(dir.path(), "Continue").state()["screen"], "menu");
}

#[test]
fn a_high_score_is_kept_for_its_difficulty() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = Setup::new().data_dir(dir.path()).play_file("levels/royale/01.play").unwrap();
    let score = arcade.state()["score"].take();
    arcade.quit().unwrap();
    let mut arcade = reopen(dir.path(), "Difficulty");
    arcade
        .run(format!("assert high_score 0\npress left\nwait 1\nassert high_score {score}"))
        .unwrap();
    click(&mut arcade, "Scores");
    assert!(arcade.frame().contains("Sun Temple, Gunner"));
}
