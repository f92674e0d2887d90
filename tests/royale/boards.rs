//! Which matches are ranked.

use std::path::Path;

use super::*;
use crate::common::winning_script;

/// The first map's winning script up to its first points, and the steps that are left.
fn halves() -> (String, String) {
    let script = winning_script("royale", 1);
    let lines: Vec<_> = script.lines().collect();
    let (early, late) = lines.split_at(lines.len() / 4);
    (early.join("\n"), late.join("\n"))
}

/// A match in which the player has scored, and which is lost if left alone.
fn scoring(dir: &Path, header: &str) -> Arcade {
    let script = format!("{header}\n{}\nwait 1", halves().0);
    let mut arcade = Setup::new().data_dir(dir).play(&script).unwrap();
    assert!(arcade.state()["score"].as_u64() > Some(0) && arcade.state()["screen"] == "playing");
    arcade
}

fn open(dir: &Path, label: &str) -> Arcade {
    let mut arcade = royale().data_dir(dir).play("wait 1").unwrap();
    click(&mut arcade, label);
    arcade.run("assert screen \"playing\"\nwait 5").unwrap();
    arcade
}

/// Gives the words of the results.
fn play_out(mut arcade: Arcade) -> String {
    super::play_out(&mut arcade);
    arcade.run("expect Play again").unwrap();
    let results = arcade.frame().text();
    arcade.quit().unwrap();
    results
}

fn is_ranked(dir: &Path) -> bool {
    std::fs::read_to_string(dir.join("boards.ron")).is_ok_and(|text| text.contains("Sun Temple"))
}

#[test]
fn a_match_that_is_saved_left_and_resumed_is_ranked() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = scoring(dir.path(), "");
    arcade.run("press k\nwait 5").unwrap();
    arcade.quit().unwrap();
    open(dir.path(), "Resume").quit().unwrap();
    assert!(!play_out(open(dir.path(), "Resume")).contains("Not ranked"));
    assert!(is_ranked(dir.path()));
    royale().data_dir(dir.path()).play("wait 1\nreject Resume").unwrap();
}

#[test]
fn a_dropped_link_costs_no_rank() {
    for comes_back_in_time in [true, false] {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = scoring(dir.path(), "");
        arcade.run("stall\nwait 5\npress esc\nwait 5\nstall\nstall\nwait 5").unwrap();
        if comes_back_in_time {
            arcade.run("press esc\nwait 1").unwrap();
        } else {
            arcade.quit().unwrap();
            arcade = open(dir.path(), "Resume");
        }
        play_out(arcade);
        assert!(is_ranked(dir.path()));
    }
}

#[test]
fn a_reloaded_match_is_not_ranked_even_by_way_of_resume() {
    let dir = tempfile::tempdir().unwrap();
    let mut arcade = scoring(dir.path(), "");
    arcade.run("press f1\nwait 1").unwrap();
    arcade.quit().unwrap();
    assert!(play_out(open(dir.path(), "Continue")).contains("reloaded from a save"));
    // The original, whose future has now been seen.
    assert!(play_out(open(dir.path(), "Resume")).contains("reloaded from a save"));
    open(dir.path(), "Continue").quit().unwrap();
    assert!(play_out(open(dir.path(), "Resume")).contains("reloaded from a save"));
    assert!(!is_ranked(dir.path()));
    assert!(
        royale().data_dir(dir.path()).start().unwrap().state()["high_score"].as_u64() > Some(0)
    );
}

#[test]
fn killing_the_program_keeps_the_match_but_not_its_rank() {
    for steps in [
        "stall\nwait 1\npress esc\nwait 5",
        "press f2\nwait 1\npress down\npress down\npress enter\nwait 5",
    ] {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade = scoring(dir.path(), "");
        arcade.run(format!("{steps}\nassert screen \"playing\"")).unwrap();
        std::mem::forget(arcade);
        open(dir.path(), "Resume").quit().unwrap();
        assert!(play_out(open(dir.path(), "Resume")).contains("resumed twice"));
        assert!(!is_ranked(dir.path()));
    }
}

#[test]
fn a_point_that_two_windows_resume_is_ranked_in_neither() {
    let dir = tempfile::tempdir().unwrap();
    scoring(dir.path(), "").quit().unwrap();
    for window in [open(dir.path(), "Resume"), open(dir.path(), "Resume")] {
        assert!(play_out(window).contains("resumed twice"));
    }
    assert!(!is_ranked(dir.path()));
}

#[test]
fn a_match_begun_with_a_known_seed_stays_unranked_without_it() {
    let dir = tempfile::tempdir().unwrap();
    scoring(dir.path(), "known-seed").quit().unwrap();
    assert!(play_out(open(dir.path(), "Resume")).contains("played with --seed"));
    assert!(!is_ranked(dir.path()));
}

#[test]
fn restarting_ends_a_match_with_its_score_and_spends_its_point() {
    let dir = tempfile::tempdir().unwrap();
    scoring(dir.path(), "").quit().unwrap();
    let mut arcade = open(dir.path(), "Resume");
    let score = arcade.state()["score"].take();
    arcade.run("press esc\nwait 1").unwrap();
    click(&mut arcade, "Restart");
    arcade.run(format!("assert score 0\nassert high_score {score}")).unwrap();
    assert!(is_ranked(dir.path()));
    royale().data_dir(dir.path()).play("wait 1\nreject Resume").unwrap();
}

#[test]
fn a_win_counts_from_its_first_tick_however_one_leaves() {
    let (early, late) = halves();
    let shots = late.rsplit_once("\nwait").unwrap().0;
    for restarts in [false, true] {
        let dir = tempfile::tempdir().unwrap();
        let mut arcade =
            Setup::new().data_dir(dir.path()).play(&format!("{early}\n{shots}")).unwrap();
        arcade.run("assert screen \"cutscene\"\nassert outcome \"won\"").unwrap();
        if restarts {
            arcade.run("press esc\nwait 1").unwrap();
            click(&mut arcade, "Restart");
        }
        arcade.quit().unwrap();
        assert!(is_ranked(dir.path()));
        let progress = std::fs::read_to_string(dir.path().join("royale.ron")).unwrap();
        assert!(progress.contains("maps_won: [\n            1,"), "{progress}");
    }
}

#[test]
fn a_win_stands_above_a_loss_with_a_higher_score_and_can_be_watched() {
    let dir = tempfile::tempdir().unwrap();
    let loss =
        r#"(player: "", slot: "2", name: "", score: 9000, detail: "Cargo Dock, Tank", extra: "")"#;
    for file in ["boards.ron", "boards.ron.bak"] {
        let text = format!(r#"(version: 1, data: {{"royale.normal": [{loss}]}})"#);
        std::fs::write(dir.path().join(file), text).unwrap();
    }
    let mut arcade = Setup::new().data_dir(dir.path()).play(&winning_script("royale", 1)).unwrap();
    arcade.run("press esc\nwait 10s\nclick \"Scores\"\nwait 2").unwrap();
    let text = arcade.frame().text();
    assert!(
        text.find("Won Sun Temple").unwrap() < text.find("Cargo Dock, Tank").unwrap(),
        "{text}"
    );
    arcade.run("press enter\nwait 2s\nexpect truce\nuntil text 1/8").unwrap();
}
