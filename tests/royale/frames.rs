//! A golden frame of every screen.

use glyphcade::testing::Graphics;
use insta::assert_snapshot;

use super::*;

#[test]
fn the_screens_before_a_match() {
    let mut arcade = royale().play("wait 1").unwrap();
    assert_snapshot!("menu", arcade.frame());
    arcade.run("press enter\nwait 15").unwrap();
    assert_snapshot!("class_select", arcade.frame());
    arcade.run("press enter\nwait 170").unwrap();
    assert_snapshot!("opening", arcade.frame());
}

#[test]
fn each_map() {
    for (level, class) in (1..=6).zip(["gunner", "support", "tank"].repeat(2)) {
        let mut arcade = royale().level(level).option("class", class).play("wait 9s").unwrap();
        assert_snapshot!(format!("playing_{level}"), arcade.frame());
    }
}

#[test]
fn the_screens_after_a_win() {
    let mut arcade = walkover().play("press e\nuntil text seat\nwait 120").unwrap();
    assert_snapshot!("closing_won", arcade.frame());
    arcade.run("until won").unwrap();
    assert_snapshot!("won", arcade.frame());
}

#[test]
fn the_screens_after_a_loss() {
    let setup = royale().level_text(&map(&["@ S"]));
    let mut arcade = setup.play("until text seat\nwait 80").unwrap();
    assert_snapshot!("closing_lost", arcade.frame());
    arcade.run("until lost").unwrap();
    assert_snapshot!("lost", arcade.frame());
}

#[test]
fn every_screen_fills_windows_of_any_shape() {
    let steps = [
        "wait 1",
        "press enter\nwait 1",
        "press enter\nwait 99",
        "until playing\nwait 9s\nset time_left 5",
    ];
    let mut arcade = royale().option("class", "tank").start().unwrap();
    for step in steps.into_iter().chain(["until lost"]) {
        arcade.run(step).unwrap();
        for (columns, rows) in [(80, 22), (81, 200), (500, 22), (500, 200), (80, 24)] {
            arcade.run(format!("resize {columns}x{rows}\nwait 1")).unwrap();
            let keys = arcade.frame().part(0, rows - 1, columns, 1);
            assert!(keys.contains("Enter") || keys.contains("Jump"), "{step} at {columns}x{rows}");
        }
    }
}

#[test]
fn the_wide_view() {
    for (name, graphics) in [("octant", Graphics::Octant), ("braille", Graphics::Braille)] {
        let mut arcade = royale().level(1).graphics(graphics).play("wait 9s").unwrap();
        assert_snapshot!(format!("playing_{name}"), arcade.frame());
    }
}

#[test]
fn large_windows_use_their_room() {
    for (columns, rows) in [(120, 36), (120, 40), (160, 48), (200, 60)] {
        let mut arcade = royale().size(columns, rows).start().unwrap();
        for (steps, words) in [
            ("wait 1", ["Exit", "8 fighters · 2:30"]),
            ("press enter\nwait 1", ["11 tiles", "Keep your distance."]),
            ("press enter\nuntil playing", ["8 still standing", "Advanced assault rifle"]),
            ("set time_left 1\nuntil lost", ["Standings", "Menu"]),
        ] {
            arcade.run(format!("{steps}\nexpect {}\nexpect {}", words[0], words[1])).unwrap();
        }
    }
}

#[test]
fn the_landing_and_the_storm() {
    let mut arcade = royale().level(1).play("wait 40").unwrap();
    assert_snapshot!("landing", arcade.frame());
    arcade.run("wait 8s\nset time_left 30\nwait 20").unwrap();
    assert_snapshot!("storm", arcade.frame());
}

#[test]
fn the_screens_of_the_circuit_and_the_daily() {
    let mut arcade = royale().option("mode", "circuit").play("wait 1").unwrap();
    assert_snapshot!("circuit", arcade.frame());
    arcade.run("press enter\nwait 1\nset time_left 1\nuntil lost\npress enter\nwait 1").unwrap();
    assert_snapshot!("perks", arcade.frame());
    assert_snapshot!("briefing", royale().play("daily 2027-01-04\nwait 1").unwrap().frame());
}
