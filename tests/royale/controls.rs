//! Keys and mouse, with releases and without.

use glyphcade::testing::KeyMode;

use super::*;

#[test]
fn a_and_d_move_and_space_jumps() {
    let mut arcade = range(&["          @"]).play("down d\nwait 30").unwrap();
    assert_eq!(pair(&player(&mut arcade)["vel"]), (7.5, 0.0));
    arcade.run("up d\ndown a\ndown space\nwait 15").unwrap();
    let (x, y) = pair(&player(&mut arcade)["vel"]);
    assert!(x < 0.0 && y > 0.0 && player(&mut arcade)["on_ground"] == false);
}

#[test]
fn the_key_and_the_button_both_shoot_at_the_pointer() {
    for trigger in ["press e", "mouse down 60 4"] {
        let steps = format!("down d\nwait 20\nup d\nmouse move 60 4\nwait 60\n{trigger}\nwait 1");
        let mut arcade = range(&["          @U"]).play(&steps).unwrap();
        let (column, row) = pair(&player(&mut arcade)["cell"]);
        let (x, y) = pair(&all(&mut arcade, "bullet")[0]["vel"]);
        let wanted = ((row - 4.0) * 2.0).atan2(60.0 - column);
        assert!((y.atan2(x) - wanted).abs() < 0.04);
    }
}

#[test]
fn arrows_aim_and_two_make_a_diagonal_even_without_releases() {
    let mut arcade = range(&["          @"]).keys(KeyMode::Press).start().unwrap();
    for (steps, aim) in [
        ("press left", (-1.0, 0.0)),
        ("press up", (0.0, 1.0)),
        ("press down\nwait 3\npress right", (0.7, -0.7)),
    ] {
        arcade.run(format!("{steps}\nwait 20")).unwrap();
        let (x, y) = pair(&player(&mut arcade)["aim"]);
        assert!((x - aim.0).hypot(y - aim.1) < 0.02, "{steps}");
    }
}

#[test]
fn arrows_snap_to_an_enemy_in_sight_but_not_to_a_hidden_one() {
    for (wall, snaps) in [(' ', true), ('#', false)] {
        let rows = [
            "             S    ",
            "            ===   ",
            &format!("          {wall}"),
            &format!("        @ {wall}"),
        ];
        let mut arcade = royale().level_text(&map(&rows)).play("press right\nwait 2").unwrap();
        assert_eq!(pair(&player(&mut arcade)["aim"]).1 > 0.4, snaps);
    }
}

#[test]
fn f_raises_and_lowers_only_the_tanks_shield() {
    for (class, has_shield) in [("tank", true), ("gunner", false), ("support", false)] {
        let mut arcade = range(&["@"]).option("class", class).play("press f\nwait 30").unwrap();
        assert_eq!(player(&mut arcade)["shielding"], has_shield);
        arcade.run("press f\nwait 1").unwrap();
        assert_eq!(player(&mut arcade)["shielding"], false);
    }
}

#[test]
fn q_builds_only_when_the_option_is_on() {
    assert!(all(&mut range(&["@"]).play("press q\nwait 1").unwrap(), "box").is_empty());
    let mut arcade = range(&["@"]).option("build", "on").play("press q\nwait 1").unwrap();
    assert_eq!(all(&mut arcade, "box").len(), 1);
}

#[test]
fn with_presses_only_one_can_tap_to_a_ledge_jump_a_gap_and_fire_on_the_run() {
    let rows = ["@U    ", "###############    ####################", "###############"];
    let mut arcade = range(&rows).keys(KeyMode::Press).play("down d\nwait 135").unwrap();
    arcade.run("press space\nwait 50\ndown d\nwait 60\npress e\nwait 8").unwrap();
    let me = player(&mut arcade);
    assert!(pair(&me["pos"]).0 > 20.0 && pair(&me["pos"]).1 > 3.5 && me["vel"][0] == 7.5, "{me}");
    assert_eq!(all(&mut arcade, "bullet").len(), 1);

    let mut arcade = range(&["    =", "@"]).keys(KeyMode::Press).start().unwrap();
    arcade.run("press d\nwait 60\npress d\nwait 60\npress space\nwait 60").unwrap();
    arcade.run("press d\nwait 60\npress d\nwait 60").unwrap();
    let (x, y) = pair(&player(&mut arcade)["pos"]);
    assert!((4.0..5.0).contains(&x) && y == 3.9, "{x} {y}");
}

#[test]
fn the_line_of_keys_follows_the_way_of_aiming_and_always_has_pause_and_help() {
    let mut arcade = range(&["@"]).option("class", "tank").option("build", "on").start().unwrap();
    for (step, trigger) in [("mouse move 60 4", "Click"), ("press left", "E")] {
        arcade.run(format!("{step}\nwait 2\nexpect {trigger} Shoot")).unwrap();
        arcade.run("expect Q Box\nexpect Esc Pause\nexpect ? Help").unwrap();
    }
}

#[test]
fn one_series_of_keys_gives_one_match_at_every_size() {
    let sweep = |key| format!("down {key}\npress space\nwait 70\npress space\nwait 50\nup {key}\n");
    let keys = format!("down e\n{}press left\n{}press right\n", sweep("d"), sweep("a")).repeat(3);
    let mut eliminations = 0;
    for level in 1..=6 {
        let [small, middle, large] = ["80x24", "120x40", "190x50"].map(|size| {
            let setup = royale().level(level).option("cheat", "on");
            let mut state = setup.play(&format!("resize {size}\n{keys}")).unwrap().state();
            state["entities"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|e| drop(e["cell"].take()));
            state
        });
        eliminations += small["eliminations"].as_u64().unwrap();
        assert!(small == middle && middle == large, "level {level}");
    }
    assert!(eliminations > 0);
}

#[test]
fn arrows_snap_no_farther_in_a_large_window() {
    for (column, snaps) in [(7, true), (9, false)] {
        let (enemy, ledge) = (format!("{:column$}S  ", ""), format!("{:column$}=  ", ""));
        let setup = royale().level_text(&map(&[&enemy, &ledge, "@"]));
        let mut arcade = setup.play("resize 190x50\npress right\nwait 2").unwrap();
        assert_eq!(pair(&player(&mut arcade)["aim"]).1 > 0.1, snaps);
    }
}
