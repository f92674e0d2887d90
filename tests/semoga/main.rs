//! Semoga Menang as a player meets it: by keys, on the screen and in the saves.
#![cfg(test)]

mod challenges;
#[path = "../common/mod.rs"]
mod common;
mod fairness;
mod frames;
mod keys;
mod level_files;
mod moves;
mod presses;
mod regions;
mod saves;
mod story;
mod towns;

use glyphcade::testing::{Arcade, Setup};
use serde_json::Value;

use self::common::{click, entities, example_level};

const SAMPLE_SAVES: &str = "tests/saves/v1";

fn game() -> Setup {
    Setup::game("semoga").effects(false)
}

/// From the title into Embun, past the opening.
fn new_game(setup: Setup) -> Arcade {
    setup
        .play("wait 1 \n press enter \n until story \n press esc \n until playing \n wait 2")
        .unwrap()
}

/// A slot of the sample save, counted from 1.
fn load_slot(slot: usize) -> Arcade {
    let mut arcade = game().saves(SAMPLE_SAVES).start().unwrap();
    choose(&mut arcade, "Load Game");
    choose(&mut arcade, &format!("Slot {slot}"));
    arcade
}

fn choose(arcade: &mut Arcade, label: &str) {
    click(arcade, label);
    arcade.run("wait 2").unwrap();
}

fn tap(arcade: &mut Arcade, keys: &str) {
    for key in keys.split(' ') {
        arcade.run(format!("press {key} \n wait 8")).unwrap();
    }
}

fn x_of(entity: &Value) -> f64 {
    entity["pos"][0].as_f64().unwrap()
}

fn hero_x(arcade: &mut Arcade) -> f64 {
    x_of(&entities(arcade, "player")[0])
}

/// Walks along a town to the first entity of `kind` whose name or destination is `name`, if given.
fn walk_to(arcade: &mut Arcade, kind: &str, name: Option<&str>) {
    let is_named =
        |entity: &&Value| name.is_none_or(|name| entity["name"] == name || entity["to"] == name);
    let goal = x_of(entities(arcade, kind).iter().find(is_named).unwrap());
    let mut last = f64::NAN;
    for _ in 0..400 {
        let x = hero_x(arcade);
        if (goal - x).abs() < 0.8 {
            arcade.run("up left \n up right \n up up \n wait 50").unwrap();
            return;
        }
        let (on, off) = if goal > x { ("right", "left") } else { ("left", "right") };
        let jump = if x == last { "up up \n down up" } else { "" };
        arcade.run(format!("up {off} \n down {on} \n {jump} \n wait 5")).unwrap();
        last = x;
    }
    panic!("the hero can't walk to the {kind} {name:?}");
}

/// Goes through the door to `place`.
fn enter(arcade: &mut Arcade, place: &str) {
    walk_to(arcade, "door", Some(place));
    tap(arcade, "enter");
    assert_eq!(arcade.state()["region"], place);
}

/// Talks to someone, and hears them out.
fn talk_to(arcade: &mut Arcade, person: &str) {
    walk_to(arcade, "npc", Some(person));
    tap(arcade, "enter");
    while arcade.state()["screen"] == "dialogue" {
        tap(arcade, "enter");
    }
}

/// The region of the format's reference, with one piece of it changed.
fn example(from: &str, to: &str) -> String {
    let example = example_level("semoga");
    assert!(example.contains(from));
    example.replacen(from, to, 1)
}

/// Walks into the first boss, and waits to be killed by it.
fn die(setup: Setup) -> Arcade {
    let mut arcade = setup.level_text(&example("", "")).start().unwrap();
    arcade.run("down right \n wait 200 \n up right \n until dead \n wait 60").unwrap();
    arcade
}
