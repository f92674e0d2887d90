//! What the tests of both sling games need.

use std::path::Path;

use glyphcade::testing::{Arcade, Graphics, Setup};
use serde_json::Value;

use crate::common::click;

/// Every way to leave a level before its win is declared.
pub const WAYS_OUT: [&str; 7] =
    ["press r", "press ctrl-c", "quit", "Restart", "Game menu", "Launcher", "Quit"];

/// Takes one of [`WAYS_OUT`], which is a step or an entry of the pause menu, and ends the arcade.
pub fn leave(mut arcade: Arcade, way: &str) {
    if way.starts_with(char::is_lowercase) {
        arcade.run(format!("{way}\nwait 1")).unwrap();
    } else {
        arcade.run("press esc\nwait 1").unwrap();
        click(&mut arcade, way);
    }
    arcade.quit().unwrap();
}

/// A saved file without its white space; empty if there is none.
pub fn saved(folder: &Path, name: &str) -> String {
    let text = std::fs::read_to_string(folder.join(name).with_extension("ron"));
    text.unwrap_or_default().split_whitespace().collect()
}

/// Plays `keys` in three windows and three graphics modes, and gives the one state that results.
pub fn one_state_everywhere(setup: impl Fn() -> Setup, keys: &str) -> Value {
    let looks =
        [(80, 24, Graphics::Half), (120, 40, Graphics::Octant), (190, 50, Graphics::Braille)];
    let [small, medium, large] = looks.map(|(columns, rows, graphics)| {
        let mut state = setup().size(columns, rows).graphics(graphics).play(keys).unwrap().state();
        for entity in state["entities"].as_array_mut().unwrap() {
            entity["cell"].take();
        }
        ["entities", "screen", "score"]
            .map(|field| (field, state[field].take()))
            .into_iter()
            .collect::<Value>()
    });
    assert_eq!((&small, &small), (&medium, &large));
    small
}
