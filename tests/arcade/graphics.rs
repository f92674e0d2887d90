//! The graphics modes: how one is chosen, and that it changes nothing but the picture.

use glyphcade::testing::{Arcade, Graphics, Setup};
use serde_json::Value;

use crate::support::{GAMES, click, read};

const MODES: [Graphics; 4] = [Graphics::Half, Graphics::Octant, Graphics::Braille, Graphics::Ascii];
const KITTY: &str = "terminal truecolor narrow octants \n wait 1";

fn has_octants(arcade: &mut Arcade) -> bool {
    arcade.frame().text().contains(|c| ('\u{1cd00}'..='\u{1cde5}').contains(&c))
}

/// The state, but for where things are on the screen.
fn outcome(arcade: &mut Arcade) -> Value {
    let mut state = arcade.state();
    for entity in state["entities"].as_array_mut().into_iter().flatten() {
        entity.as_object_mut().unwrap().remove("cell");
    }
    state
}

#[test]
fn the_same_keys_give_the_same_state_in_every_mode() {
    let moves = ["d", "space", "right", "e", "up", "enter", "1", "x", "a", "left", "space"];
    for game in GAMES {
        let [half, others @ ..] = MODES.map(|graphics| {
            let mut arcade = Setup::game(game).level(1).graphics(graphics).play("wait 4s").unwrap();
            moves.map(|key| {
                arcade.run(format!("down {key} \n wait 25 \n up {key} \n wait 5")).unwrap();
                arcade.frame();
                outcome(&mut arcade)
            })
        });
        assert_ne!(half[0], half[moves.len() - 1]);
        assert!(others.iter().all(|other| *other == half), "{game}");
    }
}

#[test]
fn the_mouse_aims_a_sling_alike_in_every_mode() {
    for game in ["slimes", "david"] {
        let script = read(format!("levels/{game}/02.play"));
        let [half, others @ ..] =
            MODES.map(|graphics| Setup::new().graphics(graphics).play(&script).unwrap().state());
        assert!(others.iter().all(|other| *other == half), "{game}");
    }
}

#[test]
fn auto_takes_octants_only_where_the_terminal_draws_them() {
    let mut arcade =
        Setup::new().play("press o \n wait 1 \n expect auto \n expect ✓ half").unwrap();
    assert!(!has_octants(&mut arcade));
    arcade.run(KITTY).unwrap();
    assert!(has_octants(&mut arcade));
    arcade.run("terminal truecolor wide octants \n wait 1").unwrap();
    assert!(arcade.frame().text().is_ascii());
}

#[test]
fn a_mode_chosen_by_its_sample_is_kept_in_any_terminal() {
    let data = tempfile::tempdir().unwrap();
    let settings = || Setup::new().data_dir(data.path()).play("press o \n wait 1").unwrap();
    let mut arcade = settings();
    let (column, row) = arcade.frame().find("Graphics").unwrap();
    arcade.run(format!("mouse move {column} {row} \n wait 1")).unwrap();
    insta::assert_snapshot!(arcade.frame());
    click(&mut arcade, "half");
    drop(arcade);

    let mut arcade = settings();
    arcade.run(KITTY).unwrap();
    assert!(arcade.frame().contains("✓ half") && !has_octants(&mut arcade));
}
