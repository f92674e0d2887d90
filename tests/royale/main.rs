//! Last One Standing, played from outside as a tester would.
#![cfg(test)]

mod boards;
mod circuit;
#[path = "../common/mod.rs"]
mod common;
mod controls;
mod daily;
mod flow;
mod frames;
mod looks;
mod maps;
mod saves;

use glyphcade::testing::{Arcade, Setup};
use serde_json::Value;

use self::common::{click, entities as all};

fn royale() -> Setup {
    Setup::game("royale").effects(false)
}

/// The text of a map file with these rows, over a floor.
fn map(rows: &[&str]) -> String {
    let floor = "#".repeat(rows.iter().map(|row| row.len()).max().unwrap());
    let rows: String = rows.iter().chain([&&*floor]).map(|row| format!("  \"{row}\",\n")).collect();
    format!("RoyaleMap(\n title: \"Test\",\n rows: [\n{rows} ],\n)\n")
}

/// A match on these rows, with the only enemy far off to the right.
fn range(rows: &[&str]) -> Setup {
    let (last, above) = rows.split_last().unwrap();
    let last = format!("{last:<150}S");
    royale().level_text(&map(&[above, &[&last]].concat()))
}

/// A match with an enemy near, which the cheat's cannon ends at once.
fn walkover() -> Setup {
    royale().level_text(&map(&["   @    S            "])).option("cheat", "on")
}

/// Plays on, with no input, to the results.
fn play_out(arcade: &mut Arcade) {
    while arcade.state()["screen"] == "playing" {
        arcade.run("wait 60").unwrap();
    }
    arcade.run("press enter\nwait 2").unwrap();
}

fn player(arcade: &mut Arcade) -> Value {
    all(arcade, "player").remove(0)
}

fn pair(value: &Value) -> (f64, f64) {
    (value[0].as_f64().unwrap(), value[1].as_f64().unwrap())
}
