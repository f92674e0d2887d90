//! What larger windows and finer pixels add.

use glyphcade::testing::Graphics;

use crate::player::{Player, game, quick};

#[test]
fn a_larger_window_shows_the_whole_history_at_every_length() {
    for size in ["120x40", "160x48", "200x60"] {
        let mut arcade = quick(&[("attempts", "30"), ("timer", "off")]);
        arcade.act(&format!("resize {size}"));
        for last in 10..39 {
            arcade.guess(&format!("9999{last}"));
            let frame = arcade.frame().text().replace(' ', "");
            assert!((10..=last).all(|n| frame.contains(&format!("9999{n}"))), "{size}: {last}");
        }
    }
}

#[test]
fn a_large_window_adds_the_rules_the_route_and_the_guesses_to_the_results() {
    let mut arcade = game().size(200, 60).start().unwrap();
    arcade.act("expect Join the unit");
    arcade.enlist("Ada");
    arcade.act("expect Lost Property (next); expect The Masterpiece; expect Quickest defusal");
    arcade.start_mission();
    arcade.act("expect Each wrong guess: -3s, 1% faster; type 0123; press enter");
    arcade.defuse();
    arcade.act("expect 0 1 2 3");
    // The whole of a tall button takes a click.
    let (x, y) = arcade.frame().find("Next mission").unwrap();
    arcade.act(&format!("click {x} {}", y + 1));
    arcade.act("expect Market Day (next)");
}

#[test]
fn larger_windows_chart_a_career_and_log_its_places_and_codes() {
    let career = |columns, rows, tab| {
        let mut arcade = game().size(columns, rows).saves("tests/saves/v1").start().unwrap();
        arcade.choose(&["Continue Career", "Mission 4", tab]);
        arcade.frame()
    };
    let charts = [(80, 24), (120, 40), (200, 60)].map(|(columns, rows)| {
        let frame = career(columns, rows, "Statistics");
        assert_eq!(frame.text().matches("Quickest defusal").count(), 1, "{frame}");
        frame.text().matches("by mission").count()
    });
    assert_eq!(charts, [0, 1, 3]);
    let log = career(200, 60, "Mission log");
    assert!(log.contains("Place") && log.contains("Code"), "{log}");
}

#[test]
fn the_graphics_mode_changes_neither_the_result_nor_where_the_keypad_is() {
    let script = crate::common::winning_steps("defuse", 1);
    let played = [Graphics::Half, Graphics::Octant, Graphics::Braille].map(|graphics| {
        let mut arcade = game().level(1).graphics(graphics).start().unwrap();
        arcade.skip_intro();
        let enter = arcade.frame().find("Enter");
        let state = game().level(1).graphics(graphics).play(&script).unwrap().state();
        (enter, state["score"].clone(), state["guesses"].clone())
    });
    assert!(played[0].1.as_u64() > Some(0) && played.iter().all(|one| *one == played[0]));
}
