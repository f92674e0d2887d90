//! The fields that a Sling David level doesn't share with Slime Siege's.

use crate::{Outcome, assert_clean, assert_each, assert_warned_and_played};

const LEVEL: &str = include_str!("david.ron");
const MORE: &str = "// more";

#[test]
fn a_feat_that_the_camp_has_the_means_for_passes() {
    let oil =
        r#"smashups: [(kind: Oil, at: (50, 7))], feats: [(name: "A", count: Blasted, least: 1)],"#;
    assert_clean(LEVEL, &[(MORE, oil)]);
}

#[test]
fn an_impossible_value_is_a_fault() {
    let giants = "(kind: Goliath, at: (30, 7)),\n(kind: Goliath, at: (44, 7)),";
    let cases = [
        ("Smooth, Smooth", "", 4, "1 to 6 rocks"),
        (MORE, "guide: NaN,", 5, "NaN is impossible"),
        (MORE, "david: (13, 9),", 5, "must stand on the ground"),
        (MORE, "props: [(kind: Tent, at: (NaN, 7))],", 5, "outside the level"),
        (MORE, "smashups: [(kind: Jar, at: (79, 7))],", 5, "79 is impossible"),
        (MORE, "fixtures: [(kind: Gate, at: (40, 7), size: (3, 9), speed: -1)],", 5, "-1 is"),
        (MORE, r#"feats: [(name: "A", count: Ricochets, least: 1)],"#, 5, "no win can do this"),
        (MORE, r#"feats: [(name: "A", count: Dodges, least: 1)],"#, 5, "no win can do this"),
        (MORE, r#"feats: [(name: "A", count: Blasted, least: 1)],"#, 5, "no win can do this"),
        ("(60, 7)", "(60, 7), patrol: 61", 8, "61 is impossible"),
        ("// enemy", giants, 10, "only one Goliath"),
    ];
    assert_each(LEVEL, Outcome::Fault, &cases);
}

#[test]
fn what_is_unusual_is_a_warning_and_plays() {
    let cases = [
        ("Outpost", "The Outpost in the Valley", 2, "only 22 columns are shown"),
        ("3000", "90000", 3, "no try can score more than"),
        (MORE, r#"feats: [(name: "A", count: Rocks, most: 2)],"#, 5, "every win does this"),
        (MORE, "fixtures: [(kind: Gong, at: (70, 9), size: (3, 9), speed: 3)],", 5, "a `path`"),
        ("(60, 7)", "(60, 7), patrol: 40", 8, "walks out of the level"),
    ];
    assert_warned_and_played("david", LEVEL, &cases);
}
