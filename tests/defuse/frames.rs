//! A golden frame of every screen. The career's come from the sample save.

use glyphcade::testing::{Arcade, ColorMode, Graphics, Setup};
use insta::assert_snapshot;

use crate::player::{Player, game, quick};

fn from_sample(setup: Setup, labels: &[&str]) -> Arcade {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("defuse.ron"), include_str!("../saves/v1/defuse.ron")).unwrap();
    let mut arcade = setup.saves(dir.path()).start().unwrap();
    arcade.choose(labels);
    arcade
}

#[test]
fn pages() {
    for (name, labels) in [
        ("menu", &[][..]),
        ("creator", &["New Character"]),
        ("roster", &["Continue Career"]),
        ("briefing", &["Continue Career", "Mission 4"]),
        ("statistics", &["Continue Career", "Mission 4", "Statistics"]),
        ("mission_log", &["Continue Career", "Mission 4", "Mission log"]),
        ("preparation", &["Continue Career", "Mission 4", "Start mission"]),
        ("wall", &["Wall of Fame"]),
        ("settings", &["Settings"]),
        ("profile_editor", &["Settings", "Edit profile"]),
    ] {
        assert_snapshot!(name, from_sample(game(), labels).frame());
    }
}

#[test]
fn a_bomb_from_fly_in_to_defusal() {
    let mut arcade = game().level(1).option("difficulty", "beginner").seed(6).start().unwrap();
    arcade.act("wait 3s");
    assert_snapshot!("intro", arcade.frame());
    arcade.act("until guessing; type 0011; press enter; press x; press 5; type 23; wait 2s");
    assert_snapshot!("guessing", arcade.frame());
    arcade.act("press tab; wait 1s");
    assert_snapshot!("overview", arcade.frame());
    arcade.act("press delete");
    let code = arcade.state()["code"].as_str().unwrap().to_owned();
    arcade.guess(&code);
    arcade.act("wait 1.5s");
    assert_snapshot!("defused", arcade.frame());
    arcade.act("until results");
    assert_snapshot!("results_defused", arcade.frame());
}

#[test]
fn an_explosion() {
    let mut arcade = quick(&[("timer", "1")]);
    arcade.act("until exploding; wait 1s");
    assert_snapshot!("exploding", arcade.frame());
    arcade.act("until results");
    assert_snapshot!("results_exploded", arcade.frame());
}

#[test]
fn the_fullest_laptop() {
    let plainest = game().graphics(Graphics::Ascii).color(ColorMode::Mono).size(80, 22);
    for (name, setup) in [("nine_digits", game()), ("nine_digits_plain", plainest)] {
        let mut arcade = setup.level(1).option("digits", 9).start().unwrap();
        arcade.skip_intro();
        (1..20).for_each(|n| arcade.guess(&format!("{:09}", n * 51_234_567)));
        arcade.act("type 9876; wait 2s");
        assert_snapshot!(name, arcade.frame());
    }
}

#[test]
fn fine_pixels() {
    for (name, graphics) in [("octant", Graphics::Octant), ("braille", Graphics::Braille)] {
        let mut arcade = from_sample(game().graphics(graphics), &["Quick Game"]);
        arcade.skip_intro();
        assert_snapshot!(name, arcade.frame());
    }
}
