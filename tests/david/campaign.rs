//! The camps, and the scripts that prove their stars and feats.

use tempfile::TempDir;

use crate::common::{glyphcade, winning_steps};
use crate::player::{Player, david, on_the_map, pair, solution};

const LEVELS: std::ops::RangeInclusive<u32> = 1..=24;

#[test]
fn every_level_stands_still_when_left_alone() {
    for level in LEVELS {
        let mut arcade = david().level(level).start().unwrap();
        let before = arcade.state()["entities"].as_array().unwrap().clone();
        arcade.does("wait 15s\nassert score 0");
        let after = arcade.state()["entities"].as_array().unwrap().clone();
        for (was, now) in before.iter().zip(&after).filter(|(was, _)| was["kind"] != "fixture") {
            let (from, to) = (pair(was, "pos"), pair(now, "pos"));
            assert!(
                (from.0 - to.0).hypot(from.1 - to.1) < 0.3,
                "level {level}: {was} is now {now}"
            );
        }
    }
}

#[test]
fn every_script_proves_three_stars_and_both_feats_by_whole_cells() {
    for level in LEVELS {
        let script = winning_steps("david", level);
        assert!(
            !script.lines().any(|step| step.starts_with("mouse") && step.contains('.'))
                && solution(level).contains("assert stars 3"),
            "level {level}"
        );
        let state = david().level(level).play(&script).unwrap().state();
        let feats = state["feats"].as_array().unwrap();
        let is_proved = |nth| script.contains(&format!("assert feats.{nth}.done true"));
        assert!(feats.len() == 2 && (0..2).all(is_proved), "level {level}: {feats:?}");
    }
}

#[test]
fn a_first_win_is_not_headed_not_won_yet() {
    david().level(1).play("wait 1\nexpect Not won yet").unwrap();
    let mut arcade = david().level(1).play(&solution(1)).unwrap();
    arcade.does("wait 3s\nexpect Previous best\nreject Not won yet");
}

#[test]
fn in_most_camps_three_stars_allow_any_release_to_be_two_ticks_early_or_late() {
    let exacting = [2, 11, 13, 16, 18, 21, 23, 24];
    for level in LEVELS.filter(|level| !exacting.contains(level)) {
        let script = solution(level);
        let (throws, _) = script.split_once("assert stars").unwrap();
        let lines: Vec<_> = throws.lines().map(str::to_owned).collect();
        let releases = (0..lines.len()).filter(|&index| lines[index].starts_with("mouse up"));
        for (release, late) in releases.flat_map(|release| [(release, -2), (release, 2)]) {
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
fn a_new_player_takes_the_upper_road_to_goliath_over_several_sittings() {
    let folder = TempDir::new().unwrap();
    let mut arcade = on_the_map(&folder);
    arcade.does("press s\nwait 1\nuntil map");
    for level in [1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 18] {
        arcade.does(format!("assert level {level}\npress enter"));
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
    let open = arcade.state()["open"].take();
    assert_eq!(open, (1..=23).filter(|&level| level != 17).collect::<serde_json::Value>());
    arcade.does("expect ★ 42/72\npress esc\nwait 1\nexpect 14/24 levels");
}

/// The whole table is `glyphcade balance david`.
#[test]
fn no_repeated_throw_beats_goliath_and_a_newcomer_wins_the_first_camp() {
    let rows = ["balance", "david", "--runs", "5", "--only", "repeat 18", "--only", "newcomer 01"];
    let output = glyphcade().args(rows).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success()
            && printed.contains("won by 0 of")
            && printed.contains("median  1 tries"),
        "{printed}"
    );
}
