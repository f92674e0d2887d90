//! Two running arcades on one data folder never lose or roll back each other's progress.

use std::path::Path;

use glyphcade::testing::Arcade;

use crate::player::{Player, game, game_in};

const TO_THE_BOMB: &[&str] = &["Continue Career", "armed", "Return to the bomb"];

/// Two windows at the laptop of one operator's first mission, with one guess made.
fn on_one_mission(dir: &Path) -> [Arcade; 2] {
    let mut first = game_in(dir);
    first.enlist("Di");
    first.start_mission();
    first.guess("0011");
    let mut second = game().seed(9).data_dir(dir).start().unwrap();
    second.choose(TO_THE_BOMB);
    second.skip_intro();
    [first, second]
}

fn quick_game(dir: &Path, seed: u64, difficulty: &str) -> Arcade {
    let setup = game().level(1).seed(seed).option("difficulty", difficulty);
    let mut arcade = setup.data_dir(dir).start().unwrap();
    arcade.skip_intro();
    arcade
}

fn guesses(arcade: &mut Arcade) -> Vec<String> {
    let all = arcade.state()["guesses"].as_array().unwrap().clone();
    all.iter().map(|guess| guess["digits"].as_str().unwrap().to_owned()).collect()
}

fn saved(dir: &Path, name: &str) -> String {
    std::fs::read_to_string(dir.join(name)).unwrap()
}

#[test]
fn an_idle_window_neither_takes_guesses_back_nor_runs_the_clock_out() {
    for idling in ["wait 1", "press esc", "wait 400s"] {
        let dir = tempfile::tempdir().unwrap();
        let [mut idle, mut busy] = on_one_mission(dir.path());
        busy.act("type 2233; press enter; wait 2s");
        let time_left = busy.time_left();
        busy.act("press esc");
        busy.quit().unwrap();
        idle.act(idling);
        idle.quit().unwrap();

        let mut arcade = game_in(dir.path());
        arcade.choose(TO_THE_BOMB);
        assert_eq!(guesses(&mut arcade), ["0011", "2233"], "{idling}");
        assert_eq!(arcade.time_left(), time_left, "{idling}");
    }
}

#[test]
fn an_idle_window_does_not_kill_an_operator_who_has_moved_on() {
    let dir = tempfile::tempdir().unwrap();
    let [mut idle, mut busy] = on_one_mission(dir.path());
    busy.defuse();
    busy.quit().unwrap();
    idle.act("wait 400s; until results; expect Practice changes no record");
    idle.quit().unwrap();

    game_in(dir.path()).choose(&["Continue Career", "Mission 2"]);
    let boards = saved(dir.path(), "boards.ron");
    assert_eq!(boards.matches("\"Di\"").count(), 1, "{boards}");
}

#[test]
fn a_win_in_a_stale_window_puts_nobody_back_among_the_active() {
    let dir = tempfile::tempdir().unwrap();
    let [mut first, mut second] = on_one_mission(dir.path());
    first.blow_up();
    let (code, boards) = (first.code(), saved(dir.path(), "boards.ron"));
    first.quit().unwrap();
    second.guess(&code);
    second.act("wait 5");
    second.quit().unwrap();

    assert_eq!(saved(dir.path(), "boards.ron"), boards);
    let mut arcade = game_in(dir.path());
    arcade.choose(&["Continue Career"]);
    arcade.act("expect Nobody is on duty");
}

#[test]
fn a_guess_counts_whichever_window_makes_it() {
    let dir = tempfile::tempdir().unwrap();
    let [mut first, mut second] = on_one_mission(dir.path());
    first.guess("2233");
    second.guess("4455");
    second.act("wait 2; assert screen \"career\"; expect another window");
    second.choose(&["Return to the bomb"]);
    assert_eq!(guesses(&mut second), ["0011", "2233", "4455"]);
}

#[test]
fn a_quick_bomb_that_has_exploded_is_neither_brought_back_nor_won() {
    for wins in [false, true] {
        let dir = tempfile::tempdir().unwrap();
        let mut stale = quick_game(dir.path(), 1, "beginner");
        let mut other = quick_game(dir.path(), 2, "beginner");
        other.blow_up();
        let code = other.code();
        assert_eq!(stale.code(), code);
        other.quit().unwrap();
        stale.guess(if wins { &code } else { "0123" });
        stale.quit().unwrap();

        let save = saved(dir.path(), "defuse.ron");
        assert!(
            save.contains("quick_bomb: None") && save.contains("best_quick_score: 0"),
            "{save}"
        );
    }
}

#[test]
fn each_windows_quick_game_is_kept() {
    let dir = tempfile::tempdir().unwrap();
    let mut first = quick_game(dir.path(), 1, "beginner");
    let mut second = quick_game(dir.path(), 2, "expert");
    first.guess("0123");
    second.guess("012345");
    first.quit().unwrap();
    second.quit().unwrap();
    assert_eq!(guesses(&mut quick_game(dir.path(), 3, "beginner")), ["0123"]);
    assert_eq!(guesses(&mut quick_game(dir.path(), 3, "expert")), ["012345"]);
}

#[test]
fn operators_and_profiles_made_in_both_windows_are_all_kept() {
    let dir = tempfile::tempdir().unwrap();
    let mut windows = [game_in(dir.path()), game_in(dir.path())];
    for (arcade, row) in windows.iter_mut().zip(["Digits", "Attempts"]) {
        arcade.choose(&["Settings", "New custom profile"]);
        arcade.act(&format!("type More{}", row.len()));
        arcade.choose(&[row]);
    }
    for (mut arcade, name) in windows.into_iter().zip(["Ada", "Bo"]) {
        arcade.choose(&["Save"]);
        arcade.act("press esc");
        arcade.enlist(name);
        arcade.quit().unwrap();
    }
    let save = saved(dir.path(), "defuse.ron");
    let profiles = save.split_once("operators").unwrap().0;
    assert!(profiles.contains("digits: 7") && profiles.contains("attempts: 21"), "{save}");
    assert!(save.contains("\"Ada\"") && save.contains("\"Bo\""), "{save}");
}
