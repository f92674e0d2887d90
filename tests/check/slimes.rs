//! Every field of a Slime Siege level.

use crate::{Outcome, assert_clean, assert_each, assert_played, assert_warned_and_played};

pub const LEVEL: &str = include_str!("slimes.ron");
const MORE: &str = "// more";
const BLOCK: &str = "// block";

#[test]
fn what_is_only_close_to_a_limit_passes() {
    assert_clean(
        LEVEL,
        &[
            (BLOCK, "(of: Wood, at: (76.7, 4), size: (3.3, 4)),"),
            (BLOCK, "(of: Wood, at: (77.9, 4), size: (2.1, 4)),"),
            (MORE, r#"feats: [(name: "All", count: Broken(Wood), least: 1)],"#),
            ("First Fort", "Żółć 日本語"),
        ],
    );
}

#[test]
fn an_impossible_value_is_a_fault() {
    let cases = [
        (MORE, "size: (NaN, 44),", 4, "NaN is impossible here; use a number from 40 to 400"),
        (MORE, "power: 1e30,", 4, "1e30 is impossible"),
        (MORE, "sling: (15, -inf),", 4, "-inf is impossible"),
        (MORE, "par: (3, 2, 1),", 4, "three rising scores"),
        (MORE, r#"tip: (say: "Lob it", at: (99, 4)),"#, 4, "99 is impossible"),
        (MORE, r#"tip: (say: ""),"#, 4, "1 to 76 columns"),
        (MORE, r#"feats: [(name: "A", count: Shots)],"#, 4, "`least` or `most`"),
        (MORE, "ropes: [(from: (9, 30), to: (NaN, 9))],", 4, "holds nothing"),
        (MORE, "barriers: [(at: (30, 9), size: (2, 9), speed: 61)],", 4, "61 is impossible"),
        (MORE, "barriers: [(at: (30, 9), size: (2, 9), path: [(0, inf)])],", 4, "inf is"),
        (MORE, "balloons: [(at: (-1, 9))],", 4, "-1 is impossible"),
        (MORE, "winds: [(at: (0, 0), size: (0, 9), push: (9, 0))],", 4, "0 is impossible"),
        (MORE, "portals: [(from: (30, 20), to: (50, 20), heading: 999)],", 4, "999 is"),
        ("(80, 4)", "(-9, 4)", 5, "from left to right"),
        ("(2, 8)", "(2, 8), shape: Ball", 7, "a ball is round"),
        ("shield: 1", "shield: 4", 11, "3 hits at most"),
    ];
    assert_each(LEVEL, Outcome::Fault, &cases);
}

#[test]
fn a_sure_mistake_is_a_fault_but_plays() {
    let cases = [
        ("shield: 1", "needs: Homing", 11, "there is no homing shot"),
        ("shield: 1", "needs: Blast, explosive: true", 11, "nothing here can start a blast"),
        ("shield: 1", "speed: NaN", 11, "NaN is impossible"),
        (
            "4)])]",
            "4)]), Rock(at: (12, 12), size: (9, 9))], sling: (15, 17)",
            5,
            "inside the ground",
        ),
        (MORE, r#"feats: [(name: "A", count: Broken(Ice), least: 1)],"#, 4, "no win can do this"),
        (MORE, r#"feats: [(name: "A", count: Struck, least: 2)],"#, 4, "`Struck` is 1 at most"),
        (MORE, r#"feats: [(name: "A", count: Trips, least: 1)],"#, 4, "`Trips` is 0 at most"),
        (BLOCK, "(of: Wood, at: (30, 20), size: (2, 2)),", 8, "this falls"),
    ];
    assert_each(LEVEL, Outcome::Fault, &cases);
    assert_played("slimes", LEVEL, &cases);
}

#[test]
fn what_is_unusual_is_a_warning_and_plays() {
    let hint = format!("hint: \"{}\",", "long ".repeat(15));
    let queen = format!("queen: [(at: (40, 25), says: \"{}\")],", "ha ".repeat(22));
    let pendulum = "(of: Iron, at: (28, 30), size: (4, 4), shape: Ball)], \
                    ropes: [(from: (36, 40), to: (30, 32)),";
    let lift = "(of: Wood, at: (31, 12), size: (3, 3))], \
                barriers: [(at: (28, 10), size: (9, 2), path: [(0, 9)], speed: 3),";
    let mouths = "portals: [(from: (30, 20), to: (50, 30)), (from: (31, 20), to: (70, 30))],";
    let held = "barriers: [(at: (30, 9), size: (2, 9))], ropes: [(from: (31, 40), to: (31, 12))],";
    let cases = [
        ("First Fort", "", 2, "this is empty"),
        ("First Fort", "The Fort at the End of the Lane", 2, "only 24 columns are shown"),
        ("First Fort", "First\\nFort", 2, "shown on one line"),
        (MORE, &hint, 4, "only 72 columns"),
        (MORE, &queen, 4, "only 64 columns"),
        (MORE, "par: (1, 2, 200000),", 4, "no try can score more than 91100"),
        (MORE, r#"feats: [(name: "A", count: Popped, most: 0)],"#, 4, "every win does this"),
        (MORE, "winds: [(at: (0, 0), size: (9, 9), push: (0, 0))],", 4, "doesn't blow"),
        (MORE, mouths, 4, "inside another"),
        (MORE, held, 4, "no rope can hold"),
        (MORE, "barriers: [(at: (30, 9), size: (2, 9), speed: 20)],", 4, "without a `path`"),
        (MORE, "barriers: [(at: (30, 9), size: (2, 9), path: [(0, 0)])],", 4, "goes nowhere"),
        (MORE, "barriers: [(at: (30, 20), size: (2, 9), path: [(30, 40)])],", 4, "outside the"),
        (MORE, "balloons: [(at: (30, 20))],", 4, "swings, floats or rides"),
        ("4)])]", "4)]), Land([(9, 4), (9, 9)])]", 5, "no width"),
        ("4)])]", "4)]), Rock(at: (90, 9), size: (4, 4))]", 5, "outside the level"),
        (BLOCK, pendulum, 8, "swings, floats or rides"),
        (BLOCK, lift, 8, "swings, floats or rides"),
        (BLOCK, "(of: Wood, at: (30, 5), size: (4, 4)),", 8, "drops a little"),
        ("shield: 1", "speed: 20", 11, "without a `path`"),
        ("shield: 1", "path: [(0, 9)], speed: 0", 11, "never moves"),
        ("shield: 1", "path: [(9, -4)]", 11, "inside the ground"),
    ];
    assert_warned_and_played("slimes", LEVEL, &cases);
}
