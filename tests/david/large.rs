//! What a large window, and finer pixels, add.

use glyphcade::testing::Graphics;

use crate::player::{Player, david, solution};

const SIZES: [(u16, u16); 4] = [(120, 36), (120, 40), (190, 50), (200, 60)];

#[test]
fn the_map_describes_the_level_and_lists_its_page() {
    for (columns, rows) in SIZES {
        let mut arcade =
            david().saves("tests/saves/v1").size(columns, rows).play("until map").unwrap();
        arcade.does(
            "expect Stones cut ropes\nexpect Rocks: smooth\nexpect 16,500 ★★★\nexpect locked",
        );
        arcade.does("press enter\nuntil loaded\nexpect ROCKS Smooth stone\nexpect Best 28,010\nexpect ☆☆☆ 18,000");
    }
}

#[test]
fn a_level_on_the_map_can_be_clicked_in_every_graphics_mode() {
    for graphics in [Graphics::Half, Graphics::Octant, Graphics::Braille] {
        let setup = david().saves("tests/saves/v1").size(120, 40).graphics(graphics);
        let mut arcade = setup.play("until map").unwrap();
        arcade.clicks("16,500");
        arcade.does("assert screen \"start\"\nassert level 7");
    }
}

#[test]
fn every_figure_can_be_drawn_through_a_win_in_octants() {
    let mut arcade = david().level(7).graphics(Graphics::Octant).start().unwrap();
    for steps in solution(7).lines().collect::<Vec<_>>().chunks(20) {
        arcade.does(steps.join("\n"));
        assert!(arcade.frame().contains("The Shield Wall"));
    }
}
