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
    let mut arcade =
        setup.play("set time_left 1\npress f\nuntil lost\nassert time_left 0.0").unwrap();
    assert_eq!(arcade.state()["outcome"], "out_of_time");
    assert_eq!(player(&mut arcade)["health"], 100);
}

#[test]
fn edge_markers_show_the_farthest_only_in_the_showdown() {
    let mut arcade = range(&["@"]).play("wait 5s\nassert showdown false\nreject ▶").unwrap();
    arcade.run("set time_left 75\nwait 2\nassert showdown true\nexpect ▶").unwrap();
    assert_eq!(arcade.state()["music"]["track"], "showdown");
}

#[test]
fn edge_markers_never_run_together() {
    let mut arcade = royale().level(5).start().unwrap();
    let mut most = 0;
    for _ in 0..100 {
        arcade.run("wait 3").unwrap();
        let text = arcade.frame().text();
        most = text.lines().map(|line| line.matches('▼').count()).fold(most, usize::max);
        let mut before_arrows = text.split('▼').filter_map(|part| part.chars().last());
        assert!(!before_arrows.any(|symbol| symbol.is_ascii_digit()), "{text}");
    }
    assert!(most >= 2);
}

#[test]
fn a_match_opens_with_a_landing_that_the_player_steers() {
    let mut arcade = royale().level(1).play("wait 1\nassert player.parachuting true").unwrap();
    let start = pair(&player(&mut arcade)["pos"]);
    let key = if start.0 < 40.0 { "d" } else { "a" };
    arcade
        .run(format!("expect Steer\nassert storm null\nassert mode match\ndown {key}\nwait 1s"))
        .unwrap();
    let now = pair(&player(&mut arcade)["pos"]);
    assert!((now.0 - start.0).abs() > 7.0 && now.1 < start.1);
    arcade.run("until player.parachuting == false\nuntil text GO!\nexpect Jump").unwrap();
}

#[test]
fn the_storm_is_announced_shown_and_in_the_state() {
    let mut arcade = royale().level(1).play("wait 8s\nset time_left 110\nwait 1").unwrap();
    arcade.run("expect Storm in 0:05\nassert storm null\nset time_left 30\nwait 1").unwrap();
    let edges: [f64; 4] = serde_json::from_value(arcade.state()["storm"].take()).unwrap();
    assert_eq!([edges[2] - edges[0], edges[3] - edges[1]].map(f64::round), [15.0, 10.0]);
}

#[test]
fn r_uses_a_medkit() {
    let mut arcade = range(&["@H"]).play("set player.health 40\ndown d\nwait 10\nup d").unwrap();
    arcade.run("wait 1\nexpect R Heal\npress r\nwait 1s\nassert player.healing true").unwrap();
    arcade.run("wait 2s\nassert player.health 85\nassert player.medkits 0").unwrap();
}

#[test]
fn an_ending_says_who_and_how_shows_it_again_and_is_one_key_from_another_match() {
    let mut arcade = royale().level_text(&map(&["@ S"])).play("wait 1").unwrap();
    let name = all(&mut arcade, "bot")[0]["name"].as_str().unwrap().to_owned();
    let story = format!("expect {name} the\nexpect got you with the knife");
    arcade.run(format!("until text AGAIN\n{story}\nuntil lost\n{story}")).unwrap();
    arcade.run("expect number 2 of 2\nexpect took 100\nexpect had 100 health left").unwrap();
    arcade.run("press l\nwait 2\nexpect AGAIN\nuntil lost\npress enter\nwait 1").unwrap();
    arcade
        .run("assert screen playing\nuntil cutscene\npress n\nwait 1\nassert player.health 100")
        .unwrap();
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
