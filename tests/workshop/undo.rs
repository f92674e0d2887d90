//! Edits can all be taken back, and a level that has none is written as it was read.

use std::fs;

use proptest::prelude::*;

use crate::common::{example_level, seeded};
use crate::support::{Desk, GAMES, drag, presses};

const COMMENT: &str = "// Née in a comment, (with: \"brackets\"";

/// Any gesture but those that play, solve, save or open the menu.
fn gesture() -> impl Strategy<Value = String> {
    let cell = || (0..80, 1..22).prop_map(|(column, row)| format!("{column} {row}"));
    let key = "[blofwvtrhcxagnuy0+\\[\\]-]";
    let arrow = || prop::sample::select(&["left", "right", "up", "down"][..]);
    prop_oneof![
        4 => key.prop_map(|key| presses(&key)),
        2 => (1..40).prop_map(|count| presses(&format!("]*{count}"))),
        4 => prop::collection::vec(cell(), 1..4).prop_map(|cells| drag(&cells.join(" "))),
        1 => cell().prop_map(|cell| format!("click {cell} right\n")),
        2 => ("[ms]", arrow(), 1..9).prop_map(|(key, arrow, count)| presses(&format!("{key} {arrow}*{count} space"))),
        2 => ("[ed]", 0..20, arrow()).prop_map(|(form, field, arrow)| presses(&format!("{form} down*{field} {arrow} esc"))),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_series_of_edits_undone_gives_the_original_bytes(
        game in prop::sample::select(&GAMES[..]),
        ending in prop::sample::select(&["\n", "\r\n"][..]),
        bursts in prop::collection::vec(prop::collection::vec(gesture(), 1..16), 1..4),
    ) {
        let commented = example_level(game).replace("    ],\n", &format!("    {COMMENT}\n    ],\n"));
        let original = format!("{COMMENT}\n{commented}").replace('\n', ending);
        let mut desk = Desk::on(&original);
        for burst in &bursts {
            desk.arcade.run(burst.concat() + "wait 1").unwrap();
            desk.arcade.frame();
        }
        let (edited, count) = (desk.saved(), bursts.concat().len());
        prop_assert_eq!(edited.matches(COMMENT).count(), original.matches(COMMENT).count());
        prop_assert!(!desk.arcade.frame().contains("can't be drawn"));

        desk.run(&format!("keys y*{count}"));
        let latest = desk.saved();
        desk.run(&format!("keys u*{count}"));
        prop_assert_eq!(desk.saved(), original);
        desk.run(&format!("keys y*{count}"));
        prop_assert_eq!(desk.saved(), latest);
    }
}

#[test]
fn thousands_of_edits_can_be_undone() {
    let original = example_level("slimes");
    let mut desk = Desk::on(&original);
    desk.run(&format!("keys d down*2 {}esc", "right*1001 ".repeat(2)));
    assert_ne!(desk.saved(), original);
    desk.run("keys u*2002");
    assert_eq!(desk.saved(), original);
}

#[test]
fn every_built_in_level_opens_and_saves_unchanged() {
    let folders =
        ["slimes", "david", "royale", "semoga/regions"].map(|folder| format!("levels/{folder}"));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let texts = files.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
    let openings = ["SlimesLevel(", "DavidLevel(", "RoyaleMap(", "SemogaRegion("];
    let levels: Vec<_> =
        texts.filter(|text| text.lines().any(|line| openings.contains(&line))).collect();
    assert!(levels.len() > 70);
    for level in levels {
        let mut desk = Desk::on(&level);
        desk.run("assert unsaved false; assert count(faults) 0; reject can't be drawn");
        assert_eq!(desk.saved(), level);
    }
}
