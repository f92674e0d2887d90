//! Every piece and panel, and the example packs.

use std::fs;

use glyphcade::testing::{Graphics, Setup};

use crate::common::glyphcade;
use crate::support::{Desk, GAMES, run};

#[test]
fn every_piece_of_every_palette_can_be_put_down() {
    for game in GAMES {
        let mut desk = Desk::new(game);
        let first = desk.arcade.state()["piece"].clone();
        for _ in 0..200 {
            let piece = desk.arcade.state()["piece"].as_str().unwrap().to_owned();
            assert!(piece.chars().count() <= 11, "{piece}");
            // These do nothing in the air of a template.
            if !["Air", "Lever gate", "Bridge", "Trap door"].contains(&piece.as_str()) {
                desk.run("keys space u; reject Nothing to undo");
            }
            desk.run("keys ]");
            if desk.arcade.state()["piece"] == first {
                break;
            }
        }
    }
}

#[test]
fn every_panel_and_zoom_is_drawn_at_any_size_in_any_mode() {
    let keys = [
        "tab",
        "tab",
        "esc",
        "d",
        "esc",
        "?",
        "esc",
        "esc",
        "esc",
        "-",
        "-",
        "0",
        "+*9",
        "end pageup space",
        "k",
        "p",
    ];
    for game in GAMES {
        for (graphics, columns, rows) in
            [(Graphics::Ascii, 80, 22), (Graphics::Octant, 81, 25), (Graphics::Braille, 161, 49)]
        {
            let mut arcade =
                Setup::game(game).graphics(graphics).size(columns, rows).play("edit").unwrap();
            for key in keys {
                run(&mut arcade, &format!("keys {key}"));
                assert!(
                    !arcade.frame().text().lines().last().unwrap().trim().is_empty(),
                    "{game} {key}"
                );
            }
        }
    }
}

#[test]
fn the_example_packs_pass_the_check_with_no_warning() {
    let packs: Vec<_> = fs::read_dir("packs").unwrap().map(|entry| entry.unwrap().path()).collect();
    let output = glyphcade().arg("check").args(&packs).output().unwrap();
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && packs.len() >= 4 && remarks.is_empty(), "{remarks}");
}
