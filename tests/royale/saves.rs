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
    arcade.run("down e").unwrap();
    play_out(&mut arcade);
    arcade.run("assert high_score 0").unwrap();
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

/// The timer of each match that the menu offers to resume.
fn unfinished(dir: &Path) -> Vec<String> {
    let text = royale().data_dir(dir).play("wait 1").unwrap().frame().text();
    let notes = text.split("unfinished, ").skip(1).map(|rest| rest[..4].to_owned());
    notes.filter(|note| note.contains(':')).collect()
}

/// A match in which nothing happens to the player for a while.
fn shielded(dir: &Path, steps: &str) -> Arcade {
    let setup = royale().level(1).option("class", "tank").data_dir(dir);
    setup.play(&format!("press f\n{steps}")).unwrap()
}

#[test]
fn an_idle_window_never_erases_the_match_that_another_left() {
    for idle_quits_last in [true, false] {
        let dir = tempfile::tempdir().unwrap();
        let mut windows = [shielded(dir.path(), "wait 2s"), shielded(dir.path(), "wait 9s")];
        windows.rotate_left(usize::from(idle_quits_last));
        windows.into_iter().for_each(|window| window.quit().unwrap());
        assert_eq!(unfinished(dir.path()), ["2:21", "2:28"]);
    }
}

#[test]
fn a_match_that_ends_spends_only_its_own_point_and_leaves_the_save() {
    let dir = tempfile::tempdir().unwrap();
    let doomed = royale().level_text(&map(&["@ S"])).data_dir(dir.path());
    doomed.play("wait 5").unwrap().quit().unwrap();
    let mut doomed = reopen(dir.path(), "Resume");
    shielded(dir.path(), "wait 4s\npress k\nwait 5s").quit().unwrap();
    doomed.run("until lost").unwrap();
    doomed.quit().unwrap();
    assert_eq!(unfinished(dir.path()), ["2:21"]);
    assert!(royale().data_dir(dir.path()).play("wait 1\nexpect your save, 2:26").is_ok());
}

#[test]
fn in_one_window_a_new_match_replaces_the_point_once_it_has_begun() {
    let dir = tempfile::tempdir().unwrap();
    shielded(dir.path(), "wait 9s").quit().unwrap();
    let opening = royale().data_dir(dir.path()).play("press enter\npress enter\nwait 9").unwrap();
    opening.quit().unwrap();
    assert_eq!(unfinished(dir.path()), ["2:21"]);
    shielded(dir.path(), "wait 2s").quit().unwrap();
    assert_eq!(unfinished(dir.path()), ["2:28"]);
}

#[test]
fn a_match_with_too_much_health_continues_with_the_most() {
    let dir = tempfile::tempdir().unwrap();
    let text =
        include_str!("../saves/v1/royale-match.ron").replacen("health: 84", "health: 101", 1);
    for file in ["royale-match.ron", "royale-match.ron.bak"] {
        std::fs::write(dir.path().join(file), &text).unwrap();
    }
    assert_eq!(player(&mut reopen(dir.path(), "Continue"))["health"], 100);
}

#[test]
fn match_saved_is_said_only_of_what_is_on_disk_and_never_to_a_guest() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut arcade = shielded(&file.path().join("saves"), "press k\nwait 5\nreject Match saved");
    arcade.run("expect Can't save").unwrap();
    assert!(arcade.quit().is_err());
    let guest =
        "player guest \"1\" \"ada\"\npress k\nwait 5\nreject Match saved\nexpect You are a guest";
    royale().level(1).play(guest).unwrap();
}

#[test]
fn a_flood_of_saves_in_one_tick_is_one_save() {
    let mut arcade =
        royale().level(1).play(&format!("{}wait 1", "press k\n".repeat(4000))).unwrap();
    assert_eq!(arcade.state()["sounds"].to_string().matches("saved").count(), 1);
}
