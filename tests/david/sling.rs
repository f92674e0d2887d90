//! The whirl and the release.

use glyphcade::testing::{Arcade, KeyMode};

use crate::player::{Player, circling, david, heading, loaded, number, pair, range};

fn at_the_range() -> Arcade {
    loaded(david().level_text(&range("Smooth, Smooth")))
}

fn spin_after(ticks: u32, bunch: u32, path: impl Fn(u32) -> (i32, i32)) -> f64 {
    let mut arcade = at_the_range();
    arcade.drags(ticks, bunch, path);
    number(&arcade.state(), "spin")
}

#[test]
fn a_faster_pointer_makes_more_spin() {
    let spins =
        [2.0, 4.0, 6.0, 12.0].map(|radius| spin_after(180, 1, |tick| circling(radius, tick)));
    assert!(spins.is_sorted_by(|slow, fast| slow + 1.0 < *fast), "{spins:?}");
}

#[test]
fn strokes_work_as_circles_do_in_any_direction() {
    let zigzag = |tick: u32| (tick as i32 % 20 - 10).abs();
    let across = spin_after(180, 1, |tick| (30 + zigzag(tick), 10));
    let up_and_down = spin_after(180, 1, |tick| (30, 6 + zigzag(tick) / 2));
    assert!(across > 8.0 && (across - up_and_down).abs() < 0.2, "{across} {up_and_down}");
}

#[test]
fn input_in_bunches_of_100_ms_spins_the_same() {
    for radius in [3.0, 6.0, 9.0, 16.0] {
        let [steady, bunched] =
            [1, 6].map(|bunch| spin_after(120, bunch, |tick| circling(radius, tick)));
        assert!((bunched / steady - 1.0).abs() < 0.02, "{steady} against {bunched}");
    }
}

#[test]
fn moving_without_the_button_does_nothing() {
    at_the_range().does("mouse move 5 5\nwait 1\nmouse move 70 20\nwait 5\nassert spin 0.0\nassert screen \"loaded\"");
}

#[test]
fn the_spin_dies_while_the_pointer_rests() {
    let mut arcade = at_the_range();
    arcade.aims(20.0);
    let spins = [0, 60, 60, 180].map(|ticks| {
        arcade.does(format!("wait {ticks}"));
        number(&arcade.state(), "spin")
    });
    assert!(spins.is_sorted_by(|a, b| a > b) && spins[3] == 0.0, "{spins:?}");
}

#[test]
fn the_stone_leaves_along_the_tangent_at_the_speed_of_the_spin() {
    for degrees in [150.0, 45.0, 0.0, -60.0] {
        let mut arcade = at_the_range();
        arcade.aims(degrees);
        let (centre, stone) = (pair(&arcade.the("sling"), "pos"), pair(&arcade.the("rock"), "pos"));
        let spin = number(&arcade.state(), "spin");
        arcade.does("mouse up 30 11\nwait 1\nassert screen \"empty_sling\"\nassert rocks 1");
        let (x, y) = pair(&arcade.the("rock"), "vel");
        // Gravity has had one tick.
        let error = (x - spin * (stone.1 - centre.1)).hypot(y + 1.0 + spin * (stone.0 - centre.0));
        assert!(error < 0.1, "{error} at {degrees}");
    }
}

#[test]
fn a_release_that_is_too_slow_keeps_the_stone() {
    let mut arcade = at_the_range();
    arcade.drags(20, 1, |tick| (30 + tick as i32 / 5, 10));
    arcade.does("assert screen \"spinning\"\nmouse up 34 10\nwait 1\nexpect Whirl faster!");
    arcade.does(
        "assert screen \"loaded\"\nassert rocks 2\nassert spin 0.0\nassert can_restart false",
    );
}

#[test]
fn the_forward_arc_takes_the_same_humane_time_at_any_power() {
    let ticks = [4.0, 16.0].map(|radius| {
        let mut arcade = at_the_range();
        arcade.drags(120, 1, |tick| circling(radius, tick));
        let aims = (121..500).map(|tick| {
            let (column, row) = circling(radius, tick);
            arcade.does(format!("mouse move {column} {row}\nwait 1"));
            heading(&arcade.the("rock"))
        });
        let is_forward = |aim: &f64| (-10.0..55.0).contains(aim);
        aims.skip_while(is_forward)
            .skip_while(|aim| !is_forward(aim))
            .take_while(is_forward)
            .count()
    });
    assert!(ticks[0] >= 50 && ticks[0].abs_diff(ticks[1]) <= 1, "{ticks:?}");
}

#[test]
fn on_a_slow_link_the_release_is_judged_by_what_was_seen() {
    let thrown = [0, 12].map(|delay| {
        let mut arcade = at_the_range();
        arcade.does(format!("delay {delay}"));
        arcade.aims(10.0);
        arcade.does(format!("wait {delay}\nmouse up 30 11\nwait 1"));
        let rock = arcade.the("rock");
        (pair(&rock, "pos"), pair(&rock, "vel"))
    });
    assert_eq!(thrown[0], thrown[1]);
}

#[test]
fn the_keyboard_alone_wins_with_or_without_key_releases() {
    for keys in [KeyMode::Release, KeyMode::Press] {
        let mut arcade = loaded(david().keys(keys).level(1));
        for tick in 0..400 {
            if tick > 120 && (-4.0..2.0).contains(&heading(&arcade.the("rock"))) {
                break;
            }
            let key = ["press left\n", "press right\n"][tick / 8 % 2];
            arcade.does(format!("{}wait 1", if tick % 8 == 0 { key } else { "" }));
        }
        arcade.does("press space\nwait 3s\npress n\nwait 1\nassert screen \"end_level\"");
    }
}

#[test]
fn one_key_over_and_over_is_no_whirl() {
    let mut arcade = at_the_range();
    arcade.does("press left\nwait 8\n".repeat(12));
    arcade.does("press space\nwait 1\nassert screen \"loaded\"\nassert rocks 2");
}

#[test]
fn a_pause_drops_the_sling_without_a_throw() {
    let mut arcade = at_the_range();
    arcade.aims(20.0);
    arcade.does(
        "press esc\nwait 1\nassert screen \"paused\"\npress esc\nwait 2\nmouse up 30 11\nwait 2",
    );
    arcade.does("assert screen \"loaded\"\nassert rocks 2");
}

#[test]
fn a_drag_begun_on_the_empty_sling_takes_up_the_next_rock() {
    let mut arcade = david().level(1).play("until empty_sling").unwrap();
    arcade.drags(150, 1, |tick| circling(12.0, tick));
    assert!(number(&arcade.state(), "spin") > 8.0);
}

#[test]
fn the_whirl_is_heard_and_its_power_is_shown() {
    let mut arcade = at_the_range();
    arcade.drags(150, 1, |tick| circling(16.0, tick));
    let sounds = arcade.state()["sounds"].to_string();
    assert!(sounds.matches("whoosh").count() >= 6, "{sounds}");
    arcade.does("expect Power 100%");
}

#[test]
fn one_series_of_keys_has_one_result_in_any_window_and_graphics() {
    let whirl = "press left\nwait 6\npress right\nwait 6\n".repeat(8);
    let keys = format!("until loaded\n{whirl}press space\nwait 30");
    let state = crate::shared::one_state_everywhere(|| david().level(2), &keys);
    assert_eq!(state["screen"], "empty_sling");
}
