//! No win is lost, and none is given for nothing.

use glyphcade::testing::Setup;
use tempfile::TempDir;

use crate::common::{click, example_level};
use crate::player::*;
use crate::shared::{WAYS_OUT, leave, saved};

fn in_folder(folder: &TempDir) -> Setup {
    Setup::game("slimes").data_dir(folder.path())
}

/// Plays level 9, whose slimes explode in a chain, until `left` are left.
fn mid_chain(player: &mut Player, left: usize) {
    let steps = winning_steps(9);
    player.run(steps.split_once("until won").unwrap().0);
    player.ticks_until(|player| player.all("slime").len() <= left);
    assert_ne!(player.get("screen"), "won");
}

fn assert_level_9_is_kept(folder: &TempDir, way: &str) {
    let score = winning_script_score(9);
    let save = saved(folder.path(), "slimes");
    assert!(save.contains(&format!("latest:{{9:{score},}},best:{{9:{score},}}")), "{way}: {save}");
    assert!(saved(folder.path(), "boards").contains(&format!("score:{score}")), "{way}");
}

fn winning_script_score(level: u32) -> u64 {
    script(level).split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn every_way_out_keeps_a_win_that_only_waits_for_its_fuses() {
    for (way, left) in WAYS_OUT.into_iter().flat_map(|way| [(way, 1), (way, 2)]) {
        let folder = TempDir::new().unwrap();
        let mut player = Player::start(in_folder(&folder).level(9));
        mid_chain(&mut player, left);
        leave(player.0, way);
        assert_level_9_is_kept(&folder, way);
    }
}

#[test]
fn a_dropped_link_keeps_the_win_at_once() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::start(in_folder(&folder).level(9));
    mid_chain(&mut player, 2);
    player.run("stall\nwait 2\nexpect Paused");
    assert_level_9_is_kept(&folder, "stall");
}

#[test]
fn a_reloaded_level_file_keeps_the_win_that_it_interrupts() {
    let (folder, file) = (TempDir::new().unwrap(), example_level("slimes"));
    let mut player = Player::start(in_folder(&folder).level_text(&file));
    click(&mut player.run("press esc\nwait 1").0, "Game menu");
    mid_chain(player.run("press 9\npress enter"), 2);
    player.run(format!(
        "edited \"a.ron\" {}\nwait 1\nexpect Level reloaded",
        serde_json::json!(file)
    ));
    assert_level_9_is_kept(&folder, "reload");
}

#[test]
fn leaving_before_a_win_is_certain_earns_nothing() {
    for way in WAYS_OUT {
        let folder = TempDir::new().unwrap();
        let mut player = Player::start(in_folder(&folder).level(9)).ready();
        player.shoot(DUD);
        leave(player.0, way);
        assert_eq!(saved(folder.path(), "slimes") + &saved(folder.path(), "boards"), "");
    }
}

#[test]
fn lindsay_ranks_nothing_and_a_level_file_saves_nothing() {
    for is_file in [false, true] {
        let folder = TempDir::new().unwrap();
        let setup = in_folder(&folder).level(1);
        let text = std::fs::read_to_string("levels/slimes/01.ron").unwrap();
        let mut player = Player::start(if is_file { setup.level_text(&text) } else { setup });
        if is_file {
            player.run(winning_steps(1));
        } else {
            player.ticks_until(|player| player.run("press l\nwait 9").get("screen") == "won");
        }
        player.0.quit().unwrap();
        let save = saved(folder.path(), "slimes");
        assert!(if is_file { save.is_empty() } else { save.contains("best:{}") }, "{save}");
        assert_eq!(saved(folder.path(), "boards"), "");
    }
}

#[test]
fn two_copies_keep_each_others_wins_and_rank_their_sum() {
    let folder = TempDir::new().unwrap();
    let [idle, mut first, mut second] =
        [3, 1, 2].map(|level| Player::start(in_folder(&folder).level(level)));
    first.run(winning_steps(1));
    second.run(winning_steps(2));
    [second, first, idle].into_iter().for_each(|player| player.0.quit().unwrap());
    let [one, two] = [1, 2].map(winning_script_score);
    assert!(saved(folder.path(), "slimes").contains(&format!("best:{{1:{one},2:{two},}}")));
    let boards = saved(folder.path(), "boards");
    assert!(boards.contains(&format!("score:{},detail:\"2of9levels\"", one + two)), "{boards}");
}

#[test]
fn a_best_score_is_a_win_and_scores_of_unknown_levels_are_kept_but_not_counted() {
    let folder = TempDir::new().unwrap();
    let save = "(version: 1, data: (latest: {45: 7}, best: {2: 85000, 45: 7}))";
    std::fs::write(folder.path().join("slimes.ron"), save).unwrap();
    let mut player = Player::start(in_folder(&folder).level(1));
    player.run(winning_steps(1)).run("wait 20s\npress esc\nwait 1");
    click(&mut player.0, "Launcher");
    player.run("expect 2/33 levels");
    player.0.quit().unwrap();
    assert_eq!(saved(folder.path(), "slimes").matches("2:85000,45:7,").count(), 2);
}
