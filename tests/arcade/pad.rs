//! A pad plays every game, whatever the keyboard can do.

use glyphcade::testing::{Arcade, KeyMode, Setup};
use serde_json::Value;

use crate::common::entities;

fn level(game: &str) -> Arcade {
    // Schaub Mode has no parachutes.
    let setup = Setup::game(game).level(1).keys(KeyMode::Press);
    if game == "royale" { setup.option("cheat", "on") } else { setup }.play("wait 5").unwrap()
}

fn tap(arcade: &mut Arcade, buttons: &str) {
    for button in buttons.split(' ') {
        arcade.run(format!("pad {button} \n wait 2")).unwrap();
    }
}

fn player(arcade: &mut Arcade, field: &str) -> [f64; 2] {
    serde_json::from_value(entities(arcade, "player")[0][field].clone()).unwrap()
}

fn has_played(arcade: &mut Arcade, cue: &str) -> bool {
    arcade.state()["sounds"].as_array().unwrap().contains(&Value::from(cue))
}

#[test]
fn a_held_direction_repeats_in_menus_and_the_left_stick_is_the_d_pad() {
    for (hold, let_go) in
        [("pad down down", "pad up down"), ("stick left 0.2 -0.9", "stick left 0 0")]
    {
        let steps = format!(
            "{hold} \n wait 15 \n assert selected david \n wait 15 \n {let_go} \n wait 60 \n assert selected royale"
        );
        Setup::new().play(&steps).unwrap();
    }
}

#[test]
fn every_game_is_entered_paused_and_left_by_pad_alone_and_names_its_buttons() {
    for (row, game) in crate::support::GAMES.into_iter().enumerate() {
        let mut arcade = Setup::new().start().unwrap();
        tap(&mut arcade, &format!("{}south", "down ".repeat(row)));
        arcade.run(format!("assert game {game} \n expect (A) \n reject Enter")).unwrap();
        for (button, screen) in [("select", "help"), ("start", "paused")] {
            tap(&mut arcade, button);
            arcade.run(format!("assert screen {screen} \n expect (B) \n reject Esc")).unwrap();
            tap(&mut arcade, "east");
        }
        tap(&mut arcade, "east");
        arcade.run("assert screen launcher \n press down \n wait 1 \n expect Enter Play").unwrap();
    }
}

#[test]
fn a_walker_runs_while_a_direction_is_held_and_jumps_as_high_as_the_button_is() {
    for game in ["royale", "semoga"] {
        for (hold, let_go) in
            [("pad down left", "pad up left"), ("stick left -1 0", "stick left 0 0")]
        {
            let mut arcade = level(game);
            arcade
                .run(format!("{hold} \n wait 8 \n expect (A) Jump \n expect Start Pause"))
                .unwrap();
            assert!(player(&mut arcade, "vel")[0] < -5.0, "{game}");
            arcade.run(format!("{let_go} \n wait 8")).unwrap();
            assert_eq!(player(&mut arcade, "vel")[0], 0.0, "{game}");
        }
        let [hop, leap] = ["pad south", "pad down south"].map(|jump| {
            let mut arcade = level(game);
            arcade.run(format!("{jump} \n wait 12")).unwrap();
            player(&mut arcade, "pos")[1]
        });
        assert!(hop < leap - 0.5, "{game}: {hop} {leap}");
    }
}

#[test]
fn a_direction_is_held_through_whatever_comes_between_unless_it_was_let_go() {
    let (pause, leave) = ("pad start \n wait 5", "focus off \n wait 5");
    let (resume, come_back) = ("pad start", "focus on \n pad start");
    for game in ["royale", "semoga"] {
        for (steps, runs) in [
            (["stick left 1 0", pause, resume], true),
            (["pad down right", pause, resume], true),
            ([pause, "stick left 1 0", resume], true),
            ([leave, "stick left 1 0", come_back], true),
            (["stick left 1 0", "pad right", "wait 1"], true),
            (["pad down right \n focus off", "pad up right", come_back], false),
        ] {
            let mut arcade = level(game);
            arcade.run(steps.join("\n") + "\n wait 10 \n assert screen playing").unwrap();
            assert_eq!(player(&mut arcade, "vel")[0] > 5.0, runs, "{game}: {steps:?}");
        }
    }
}

#[test]
fn the_right_stick_aims_a_fighter_and_the_trigger_attacks() {
    let mut arcade = level("royale");
    arcade.run("stick right -0.6 0.8 \n pad down rt \n wait 3").unwrap();
    assert!(has_played(&mut arcade, "cannon"));
    let [x, y] = player(&mut arcade, "aim");
    assert!((x + 0.6).hypot(y - 0.8) < 0.02, "{x} {y}");
}

#[test]
fn the_hero_fights_and_opens_his_windows() {
    let mut arcade = level("semoga");
    for (button, cue) in [("west", "slash"), ("north", "skill")] {
        arcade.run(format!("pad {button} \n wait 40")).unwrap();
        assert!(has_played(&mut arcade, cue), "{cue}");
    }
    for (button, screen) in [("rt", "character"), ("east", "playing"), ("lt", "world_map")] {
        tap(&mut arcade, button);
        assert_eq!(arcade.state()["screen"], screen);
    }
}

#[test]
fn the_right_stick_draws_the_slingshot_either_way() {
    for lean in ["0.4 0.4", "-0.4 -0.4"] {
        let steps = format!("until aiming \n stick right {lean} \n wait 40");
        let mut arcade = level("slimes");
        arcade
            .run(steps + "\n expect Angle 45 \n expect Power  57% \n pad rt \n until flying")
            .unwrap();
    }
}

#[test]
fn circling_the_right_stick_whirls_the_sling() {
    let mut arcade = level("david");
    arcade.run("pad south \n until loaded").unwrap();
    let rocks = arcade.state()["rocks"].as_u64().unwrap();
    for angle in (0..120).map(|tick| f64::from(tick) * 0.3) {
        arcade.run(format!("stick right {:.2} {:.2} \n wait 1", angle.cos(), angle.sin())).unwrap();
    }
    arcade.run("assert screen spinning \n pad rt \n wait 20").unwrap();
    assert_eq!(arcade.state()["rocks"], rocks - 1);
}

#[test]
fn a_button_is_rebound_and_kept_beside_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let start =
        || Setup::game("slimes").level(1).data_dir(folder.path()).play("until aiming").unwrap();
    let mut arcade = start();
    tap(&mut arcade, "start");
    for label in ["Settings", "Rebind keys", "Fire  "] {
        let (column, row) = arcade.frame().find(&format!(" {label}")).unwrap();
        arcade.run(format!("mouse move {} {row}", column + 1)).unwrap();
        tap(&mut arcade, "south");
    }
    tap(&mut arcade, "east");
    arcade.quit().unwrap();
    for (step, fired) in [("pad south", 0), ("pad east", 1), ("press enter", 1)] {
        start().run(format!("{step} \n wait 2 \n assert ammo_used {fired}")).unwrap();
    }
}

#[test]
fn a_window_without_the_focus_ignores_the_pad() {
    let steps = "focus off \n pad south \n wait 1 \n assert game null \n focus on \n pad south \n until title";
    Setup::new().play(steps).unwrap();
}
