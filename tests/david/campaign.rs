//! The eighteen levels and their winning scripts.

use tempfile::TempDir;

use crate::player::{Player, david, on_the_map, pair, solution};

const LEVELS: std::ops::RangeInclusive<u32> = 1..=18;

#[test]
fn every_level_stands_still_when_left_alone() {
    for level in LEVELS {
        let mut arcade = david().level(level).start().unwrap();
        let before = arcade.state()["entities"].as_array().unwrap().clone();
        arcade.does("wait 15s\nassert score 0");
        let after = arcade.state()["entities"].as_array().unwrap().clone();
        for (was, now) in before.iter().zip(&after) {
            let (from, to) = (pair(was, "pos"), pair(now, "pos"));
            assert!(
                (from.0 - to.0).hypot(from.1 - to.1) < 0.3,
                "level {level}: {was} is now {now}"
            );
        }
    }
}

#[test]
fn every_script_reaches_the_top_par_by_whole_cells() {
    for level in LEVELS {
        let script = solution(level);
        assert!(!script.contains('.'), "level {level}");
        let state = david().level(level).play(&script).unwrap().state();
        assert!(state["score"].as_u64() >= state["par"][2].as_u64(), "level {level}: {state}");
    }
}

#[test]
fn every_winning_release_may_come_four_ticks_early_or_late() {
    for level in LEVELS {
        let script = solution(level);
        let lines: Vec<_> = script.lines().map(str::to_owned).collect();
        let releases = (0..lines.len()).filter(|&index| lines[index].starts_with("mouse up"));
        for (release, late) in releases.flat_map(|release| [(release, -4), (release, 4)]) {
            let mut slipped = lines.clone();
            for (index, change) in [(release - 1, late), (release + 1, -late)] {
                let ticks: i32 = lines[index].strip_prefix("wait ").unwrap().parse().unwrap();
                slipped[index] = format!("wait {}", ticks + change);
            }
            let outcome = david().level(level).play(&slipped.join("\n"));
            assert!(outcome.is_ok(), "level {level}, release on line {release}, {late} late");
        }
    }
}

#[test]
fn a_new_player_goes_through_all_eighteen_levels_over_several_sittings() {
    let folder = TempDir::new().unwrap();
    let mut arcade = on_the_map(&folder);
    arcade.does("press s\nwait 1\nuntil map");
    for level in LEVELS {
        arcade.does(format!("assert level {level}\nassert unlocked {level}\npress enter"));
        arcade.does(solution(level));
        if level % 6 == 0 {
            arcade.does(if level < 18 {
                "until new_page\nuntil cutscene"
            } else {
                "until cutscene"
            });
        }
        arcade.does(format!("until map\nexpect on level {level} ★★★"));
        if level % 4 == 1 {
            arcade.quit().unwrap();
            arcade = on_the_map(&folder);
        }
    }
    arcade.does("expect ★ 54/54\nassert level 18\npress esc\nwait 1\nexpect 18/18 levels");
}
