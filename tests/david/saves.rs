//! No win is lost, and none is given for nothing.

use glyphcade::testing::Setup;
use tempfile::TempDir;

use crate::player::{
    Player, clearing, david, folder_holding, folder_with, on_the_map, project_file, range, solution,
};
use crate::shared::{WAYS_OUT, leave, saved};

fn in_folder(folder: &TempDir) -> Setup {
    david().data_dir(folder.path())
}

fn score_of(level: u32) -> u64 {
    david().level(level).play(&solution(level)).unwrap().state()["score"].as_u64().unwrap()
}

fn assert_level_1_is_kept(folder: &TempDir, way: &str) {
    let (score, save) = (score_of(1), saved(folder.path(), "david"));
    assert!(save.contains(&format!("unlocked:2,current:2,best:{{1:{score},}}")), "{way}: {save}");
    assert!(saved(folder.path(), "boards").contains(&format!("score:{score}")), "{way}");
}

#[test]
fn every_way_out_of_a_beaten_camp_keeps_the_win_that_next_level_would_give() {
    for way in WAYS_OUT {
        let folder = folder_with(0);
        leave(in_folder(&folder).level(1).play(&clearing(1)).unwrap(), way);
        assert_level_1_is_kept(&folder, way);
    }
}

#[test]
fn a_dropped_link_keeps_the_win_at_once() {
    let folder = folder_with(0);
    let mut arcade = in_folder(&folder).level(1).play(&clearing(1)).unwrap();
    arcade.does("stall\nwait 2\nexpect Paused");
    assert_level_1_is_kept(&folder, "stall");
}

#[test]
fn a_reloaded_level_file_keeps_the_win_that_it_interrupts() {
    let (folder, file) = (folder_with(0), range("Smooth"));
    let mut arcade = in_folder(&folder).level_text(&file).play("press esc\nwait 1").unwrap();
    arcade.clicks("Game menu");
    arcade.does(format!("press enter\n{}", clearing(1)));
    arcade.does(format!(
        "edited \"a.ron\" {}\nwait 1\nexpect Level reloaded",
        serde_json::json!(file)
    ));
    assert_level_1_is_kept(&folder, "reload");
}

/// Level 9's script begins with its oil jars. Here they come last.
#[test]
fn a_win_that_only_waits_for_a_fuse_is_kept() {
    let folder = folder_with(8);
    let script = clearing(9);
    let [opening, oil, scout] = script.split("mouse down").collect::<Vec<_>>()[..] else {
        panic!("it no longer takes two throws");
    };
    let script = [opening, scout, oil].join("mouse down");
    let steps = script.trim_end().rsplit_once('\n').unwrap().0;
    let mut arcade = david().level(9).play(steps).unwrap();
    let ticks = (0..240)
        .take_while(|_| arcade.run("wait 1").is_ok() && arcade.state()["can_next"] == false)
        .count();
    let steps = format!("{steps}\nwait {}\nassert can_next false", ticks - 3);
    leave(in_folder(&folder).level(9).play(&steps).unwrap(), "press r");
    assert!(saved(folder.path(), "david").contains("unlocked:11"));
}

#[test]
fn restarting_a_beaten_camp_shows_its_new_best_and_still_turns_the_page() {
    let folder = folder_with(5);
    let mut arcade = in_folder(&folder).level(6).play(&clearing(6)).unwrap();
    arcade.does(format!(
        "press r\nwait 1\nassert screen \"start\"\nassert level 6\nassert best {}",
        score_of(6)
    ));
    arcade.does("press esc\nwait 1");
    arcade.clicks("Game menu");
    arcade.does("assert screen \"new_page\"\nuntil map\nassert level 7");
}

#[test]
fn a_locked_level_or_a_file_saves_and_ranks_nothing_by_any_way_out() {
    let file = project_file("levels/david/02-watchtower.ron");
    for (way, is_file) in
        WAYS_OUT.into_iter().chain(["press n"]).flat_map(|way| [(way, false), (way, true)])
    {
        let folder = TempDir::new().unwrap();
        let setup = in_folder(&folder).level(2);
        let setup = if is_file { setup.level_text(&file) } else { setup };
        leave(setup.play(&(clearing(2) + "assert can_next true")).unwrap(), way);
        assert_eq!(saved(folder.path(), "david") + &saved(folder.path(), "boards"), "", "{way}");
    }
}

#[test]
fn two_copies_keep_each_others_wins_and_rank_their_sum() {
    let folder = folder_with(2);
    let mut idle = on_the_map(&folder);
    let [mut first, mut second] =
        [1, 3].map(|level| in_folder(&folder).level(level).start().unwrap());
    second.does(solution(3));
    first.does(solution(1));
    idle.does("wait 1s\nassert level 3\npress left\nwait 1");
    [second, first, idle].into_iter().for_each(|arcade| arcade.quit().unwrap());
    let (one, three, save) = (score_of(1), score_of(3), saved(folder.path(), "david"));
    assert!(
        save.contains(&format!("unlocked:5,current:2,best:{{1:{one},2:1000,3:{three},}}")),
        "{save}"
    );
    assert!(saved(folder.path(), "boards").contains(&format!("score:{},", one + 1000 + three)));
}

#[test]
fn a_value_out_of_range_is_mended_and_costs_nothing_else() {
    let sample = project_file("tests/saves/v1/david.ron");
    let cases = [
        ("unlocked: 9", "unlocked: 19", 18, 8),
        ("unlocked: 9", "unlocked: 0", 9, 8),
        ("current: 8", "current: 15", 9, 9),
        ("8: 28010,", "8: 28010, 25: 777,", 9, 8),
        ("level: 7", "level: 25", 9, 8),
    ];
    for (from, to, unlocked, level) in cases {
        let folder = folder_holding(&sample.replace(from, to));
        let mut arcade = on_the_map(&folder);
        arcade.does(format!(
            "assert unlocked {unlocked}\nassert level {level}\npress left\nwait 20s"
        ));
        arcade.does("press esc\nwait 1\nexpect 8/24 levels\nexpect 143,140");
        arcade.quit().unwrap();
        assert_eq!(saved(folder.path(), "david").contains("25:777"), to.contains("25: 777"));
    }
}
