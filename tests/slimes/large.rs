//! What a large window, and finer pixels, add.

use glyphcade::testing::{Graphics, Setup};

use crate::common::click;
use crate::player::*;

const SIZES: [(u16, u16); 4] = [(120, 36), (120, 40), (190, 50), (200, 60)];

fn sized((columns, rows): (u16, u16)) -> Setup {
    Setup::game("slimes").effects(false).size(columns, rows)
}

#[test]
fn the_title_shows_each_best_score_and_the_levels_hint_and_its_cards_can_be_clicked() {
    for size in SIZES {
        let mut player = Player::start(sized(size).saves("tests/saves/v1"));
        player.run("press 7\nwait 1\nexpect Shots cut ropes\nexpect 93,900\nexpect Total 178,900");
        click(&mut player.0, "85,000");
        player.run("assert screen \"intro\"\nassert level 2");
    }
}

#[test]
fn the_hud_names_the_level_and_its_best_and_a_win_is_added_up_on_a_card() {
    for size in SIZES {
        let mut player = Player::start(sized(size).saves("tests/saves/v1").level(1)).ready();
        player.run("expect Knock Knock\nexpect Best 93,900\nexpect SLIMES 3\nexpect SCORE 100,000");
        player.ticks_until(|player| player.run("press l\nwait 9").get("screen") == "won");
        player.run("wait 1s\nexpect To start with\nexpect 3 slimes\nexpect Total");
    }
}

#[test]
fn a_rope_is_dots_in_a_small_window_and_solid_in_a_large_one() {
    let dots = |size| {
        let mut player = Player::start(sized(size).level(7)).ready();
        player
            .0
            .frame()
            .part(size.0 * 3 / 4, 0, size.0 / 4, size.1)
            .text()
            .contains(|glyph| ('\u{2801}'..='\u{28ff}').contains(&glyph))
    };
    assert_eq!([(80, 24), (120, 40), (200, 60)].map(dots), [true, false, false]);
}

#[test]
fn a_wide_level_is_shown_whole_in_a_corner_while_aiming() {
    let mut player = Player::start(sized((120, 40)).level(8)).ready();
    player.run("expect ╭──\npress enter\nwait 2\nreject ╭──");
}

#[test]
fn a_mouse_script_wins_in_every_graphics_mode() {
    for graphics in [Graphics::Octant, Graphics::Braille] {
        Player::start(sized((80, 24)).graphics(graphics).level(8)).run(winning_steps(8));
    }
}

#[test]
fn a_lost_level_says_in_large_letters_how_many_are_left() {
    // ASCII has the large letters as text.
    let mut player = Player::start(sized((190, 50)).graphics(Graphics::Ascii).level(1));
    for _ in 0..5 {
        player.run("until aiming\ndown right\nwait 3s\nup right\npress enter\nuntil flying");
    }
    player.run("until lost\nwait 30\nexpect 3 LEFT");
}
