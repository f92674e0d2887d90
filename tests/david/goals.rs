//! Stars, feats, hints, dead ends, the result's buttons, and the first camp's lesson.

use serde_json::json;

use crate::player::{
    Player, clearing, david, folder_with, loaded, on_the_map, pair, range, solution,
};

#[test]
fn feats_are_shown_before_and_after_and_are_kept() {
    let folder = folder_with(0);
    let mut arcade =
        david().data_dir(folder.path()).level(1).play("wait 1\nexpect ◇ One stone").unwrap();
    assert_eq!(arcade.state()["feats"][0], json!({"name": "One stone", "done": false}));
    arcade.does(solution(1) + "expect new!\nexpect Previous best");
    arcade.quit().unwrap();
    let mut arcade = on_the_map(&folder);
    arcade.does("press left\nwait 1\nexpect ✓ One stone\nassert stars 3");
    assert_eq!(arcade.state()["feats"][0]["done"], true);
}

#[test]
fn a_feat_is_missed_as_soon_as_its_bound_is_passed() {
    let mut arcade = loaded(david().level(1));
    for mark in ["◇", "✗"] {
        arcade.throws(170.0);
        arcade.does(format!("until loaded\nexpect {mark} One stone"));
    }
}

#[test]
fn a_result_offers_retry_next_and_the_map_by_key_and_by_click() {
    let ways = [("r", "Retry", "start", 1), ("n", "Next ", "start", 2), ("m", "Map", "map", 2)];
    for (key, label, screen, level) in ways {
        for step in
            [format!("press {key}"), format!("click \"{} {}\"", key.to_uppercase(), label.trim())]
        {
            let folder = folder_with(0);
            let mut arcade = david().data_dir(folder.path()).level(1).play(&solution(1)).unwrap();
            arcade.does(format!(
                "wait 30\n{step}\nwait 1\nassert screen \"{screen}\"\nassert level {level}"
            ));
        }
    }
}

#[test]
fn reaching_for_a_button_keeps_the_result_up() {
    let mut arcade = david().level(1).play(&solution(1)).unwrap();
    arcade.does("wait 30\npress right\nwait 20s\nassert screen \"end_level\"\npress enter\nwait 1\nassert screen \"start\"");
}

#[test]
fn a_hint_is_offered_after_three_failures() {
    let mut arcade = david().level(1).start().unwrap();
    for _ in 0..3 {
        arcade.does("until loaded\npress h\nwait 1\nreject Stuck?\nreject come level");
        arcade.throws(170.0);
        arcade.does("press r\nwait 1");
    }
    arcade
        .does("until loaded\nexpect Stuck?\nclick \"H Hint\"\nwait 1\nexpect come level\nexpect ▶");
}

#[test]
fn a_camp_whose_lamb_has_bolted_says_so_and_cannot_be_won() {
    let level =
        range("Smooth, Smooth").replace(" par", " smashups: [(kind: Lamb, at: (52, 7))], par");
    let mut arcade = loaded(david().level_text(&level));
    arcade.hits();
    arcade.does("until loaded\nexpect Can't be won now: a lamb has bolted\nassert can_next false");
    arcade.hits();
    arcade.does("until lose_level\nexpect A lamb has bolted");
}

#[test]
fn the_clearing_blow_is_followed_by_a_moment_of_slow_motion() {
    let script = clearing(1);
    let mut arcade = david().level(1).play(script.trim_end().rsplit_once('\n').unwrap().0).unwrap();
    arcade.does("until can_next == true\nwait 6");
    assert!(arcade.state()["sounds"].to_string().contains("slow_motion"));
    let mut moves_in = |ticks| {
        let places: Vec<_> = (0..=ticks)
            .map(|_| {
                arcade.does("wait 1");
                pair(&arcade.the("rock"), "pos")
            })
            .collect();
        places.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!(moves_in(12), 4);
}

#[test]
fn the_first_camp_shows_a_throw_and_then_coaches_the_real_one() {
    let mut arcade = loaded(david().level(1));
    arcade.does("expect hold and circle\nuntil text let go!\nassert rocks 3\nassert spin 0.0");
    arcade.does("mouse down 30 11\nwait 2\nexpect Faster!\nreject hold and circle");
    arcade.aims(4.0);
    arcade.does("expect NOW!\nmouse up 30 11\nuntil can_next == true");
}
