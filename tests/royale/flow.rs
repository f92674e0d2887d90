//! From the menu to the results.

use super::*;

#[test]
fn the_menu_sets_up_the_match_that_is_played() {
    let mut arcade = royale().play("wait 1\nassert screen \"menu\"\nassert build false").unwrap();
    for label in ["Map", "Difficulty", "Boxes", "Play", "Tank"] {
        click(&mut arcade, label);
    }
    arcade.run("assert screen \"cutscene\"\nuntil playing\nassert level 2").unwrap();
    arcade
        .run("assert difficulty \"hardcore\"\nassert build true\nassert time_left 105.0")
        .unwrap();
    let me = player(&mut arcade);
    assert!(me["class"] == "tank" && me["weapon"] == "knife" && me["armor"] == false);
}

#[test]
fn enter_or_a_double_click_skips_a_cutscene_but_single_clicks_do_not() {
    for skip in ["press enter", "click 9 9\nwait 12\nclick 9 9"] {
        let slow_clicks =
            "wait 1\nclick 9 9\nwait 45\nclick 9 9\nwait 45\nassert screen \"cutscene\"";
        let mut opening = royale().play("press enter\npress enter").unwrap();
        opening.run(format!("{slow_clicks}\n{skip}\nwait 1\nassert screen \"playing\"")).unwrap();
        let mut closing = walkover().play("press e\nuntil cutscene").unwrap();
        closing.run(format!("{slow_clicks}\n{skip}\nwait 1\nassert screen \"won\"")).unwrap();
    }
}

#[test]
fn the_player_loses_at_zero_health() {
    let mut arcade = royale().level_text(&map(&["@ S"])).play("until lost").unwrap();
    assert_eq!(arcade.state()["outcome"], "eliminated");
    assert!(all(&mut arcade, "player").is_empty());
}

#[test]
fn the_player_loses_when_time_runs_out_even_behind_a_shield() {
    let setup = royale().level_text(&map(&["@    S"])).option("class", "tank");
    let mut arcade = setup.play("press f\nwait 60s\nuntil lost\nassert time_left 0.0").unwrap();
    assert_eq!(arcade.state()["outcome"], "out_of_time");
    assert_eq!(player(&mut arcade)["health"], 100);
}

#[test]
fn edge_markers_show_the_rest_only_in_the_showdown() {
    let mut arcade = range(&["@"]).play("wait 70s\nassert showdown false\nreject ▶").unwrap();
    arcade.run("wait 8s\nassert showdown true\nexpect ▶").unwrap();
    assert_eq!(arcade.state()["music"]["track"], "showdown");
}

#[test]
fn schaub_mode_starts_from_the_menu_and_has_four_secrets() {
    let mut arcade = royale().play("wait 1").unwrap();
    click(&mut arcade, "Schaub Mode");
    arcade.run("until playing\nassert cheat true").unwrap();
    assert_eq!(player(&mut arcade)["health"], 1000);

    let setup =
        royale().level_text(&map(&[&format!("   @    S{:>150}", "S")])).option("cheat", "on");
    let mut arcade = setup.play("press e\nwait 6s\npress f\nwait 1").unwrap();
    for arrow in ["up", "up", "down", "down", "left", "right", "left", "right"] {
        arcade.run(format!("press {arrow}\nwait 10")).unwrap();
    }
    arcade.run("assert secrets [\"ducks\", \"coffee\", \"shades\", \"disco\"]").unwrap();
}

#[test]
fn a_wrong_option_is_refused_by_name() {
    let error = royale().option("class", "boss").start().err().unwrap().to_string();
    assert!(error.contains("gunner, support, tank"), "{error}");
}
