//! A golden frame of every screen.

use glyphcade::testing::{Arcade, ColorMode};
use insta::assert_snapshot;

use crate::player::{
    Player, david, folder_holding, folder_with, loaded, on_the_map, project_file, solution,
};

fn golden(arcade: &mut Arcade, screen: &str) {
    assert_eq!(arcade.state()["screen"], screen);
    assert_snapshot!(screen, arcade.frame());
}

#[test]
fn around_the_levels() {
    let folder = folder_holding(&project_file("tests/saves/v1/david.ron"));
    let mut arcade = david().data_dir(folder.path()).play("wait 1s").unwrap();
    golden(&mut arcade, "splash");
    arcade.does("until map");
    golden(&mut arcade, "map");
    arcade.does("press o\nwait 1");
    golden(&mut arcade, "options");
}

#[test]
fn a_level_lost() {
    let mut arcade = david().level(2).play("wait 1s").unwrap();
    golden(&mut arcade, "start");
    arcade.does("until empty_sling");
    golden(&mut arcade, "empty_sling");
    arcade.does("until loaded");
    golden(&mut arcade, "loaded");
    arcade.aims(20.0);
    golden(&mut arcade, "spinning");
    for wait in ["loaded", "loaded", "loaded", "out_of_rocks"] {
        arcade.misses();
        arcade.does(format!("until {wait}"));
    }
    golden(&mut arcade, "out_of_rocks");
    arcade.does("until lose_level\nwait 1s");
    golden(&mut arcade, "lose_level");
}

#[test]
fn a_page_won() {
    let folder = folder_with(5);
    let mut arcade = on_the_map(&folder);
    arcade.does(format!("press enter\n{}wait 230", solution(6)));
    golden(&mut arcade, "end_level");
    arcade.does("until new_page\nwait 2s");
    golden(&mut arcade, "new_page");
    arcade.does("until cutscene\nwait 6s");
    golden(&mut arcade, "cutscene");
}

#[test]
fn goliath_in_colour_and_in_the_least_window_without() {
    assert_snapshot!("goliath", loaded(david().level(18)).frame());
    let mut arcade = loaded(david().level(18).size(80, 22).color(ColorMode::Mono));
    arcade.aims(20.0);
    assert_snapshot!("goliath_mono", arcade.frame().text());
}

#[test]
fn the_lesson_and_the_range() {
    assert_snapshot!("lesson", david().level(1).play("until loaded\nwait 100").unwrap().frame());
    assert_snapshot!("range", loaded(david().option("mode", "range")).frame());
}
