//! Level files: the reference's example, and what `check` says of faulty ones.

use crate::common::{check, example_level};
use crate::player::*;

fn example() -> String {
    example_level("slimes")
}

#[test]
fn the_example_in_the_reference_is_sound_and_can_be_won() {
    let (passed, printed) = check(&example(), &["--solve"]);
    assert!(passed && printed.contains("until won"), "{printed}");
}

#[test]
fn each_fault_is_reported_with_its_line_and_a_remedy() {
    let cases = [
        ("title:", "titel:", "a.ron:2:5: `titel` is unknown here; did you mean `title`?"),
        (
            "mood: Sunset",
            "power: NaN",
            "a.ron:4:12: NaN is impossible here; use a number from 20 to 200",
        ),
        ("mood: Sunset", "sling: (2, 17)", "a.ron:4:13: 2 is impossible"),
        ("(80, 4)", "(80, inf)", "a.ron:6:"),
        ("(13, 2)", "(13, -2)", "a.ron:10:"),
        ("(at: (53, 4))", "(at: (51, 4))", "a.ron:13:14: this overlaps what is on line 8"),
        ("(at: (53, 4))", "(at: (70, 9))", "a.ron:13:14: this falls"),
        ("shield: 1", "shield: 4", "3 hits at most"),
        ("(at: (53, 4)), (at: (53, 14), shield: 1)", "", "a.ron:13:13: there is no enemy"),
    ];
    for (right, wrong, expected) in cases {
        let (passed, printed) = check(&example().replace(right, wrong), &[]);
        assert!(!passed && printed.contains(expected), "{wrong}: {printed}");
    }
}

#[test]
fn a_slime_beyond_the_slings_range_is_reported() {
    let far = "SlimesLevel(title: \"T\", size: (200, 44), ground: [Land([(0, 4), (200, 4)])],
        slimes: [(at: (180, 4))])";
    let (passed, printed) = check(far, &[]);
    assert!(!passed && printed.contains("a.ron:2:18: no shot can reach this slime"), "{printed}");
    assert!(check(&far.replace("size:", "power: 110, size:"), &[]).0);
}

/// A slime at (60, 4), with more `ground` and other `fields`.
fn covered(ground: &str, fields: &str) -> String {
    format!(
        "SlimesLevel(title: \"T\", ground: [Land([(0, 4), (80, 4)]), {ground}], {fields}
        slimes: [(at: (60, 4))])"
    )
}

const FRONT: &str = "Rock(at: (54, 4), size: (2, 10))";
const BACK: &str = "Rock(at: (69, 4), size: (2, 10))";
const LID: &str = "Rock(at: (54, 14), size: (17, 2))";
const TOWER: &str = "blocks: [(of: Wood, at: (40, 4), size: (2, 12))],";

#[test]
fn a_slime_that_is_walled_in_or_behind_cover_is_reported() {
    let tomb = format!("{FRONT}, {BACK}, {LID}");
    let slit = tomb.replace("(54, 4), size: (2, 10)", "(54, 4), size: (2, 8)");
    let door = "barriers: [(at: (54, 4), size: (2, 10))],";
    let thick = "Rock(at: (40, 4), size: (19, 24)), Rock(at: (59, 9), size: (7, 19)), \
                 Rock(at: (66, 4), size: (19, 24))";
    let levels = [
        covered(&tomb, ""),
        covered(&tomb, TOWER),
        covered(&tomb, "special: (Homing, Multi),"),
        covered(&slit, ""),
        covered(&format!("{BACK}, {LID}"), door),
        covered(thick, "special: (Bomb, Bomb),"),
        covered(&format!("{FRONT}, {LID}"), ""),
        covered("Rock(at: (48, 4), size: (3, 70))", TOWER),
    ];
    for level in levels {
        let (passed, printed) = check(&level, &[]);
        let is_told = printed.contains(":2:18: no shot can reach this slime; open a way");
        assert!(!passed && is_told, "{level}\n{printed}");
    }
}

#[test]
fn a_covered_slime_is_not_reported_if_the_level_can_be_won() {
    let tomb = format!("{FRONT}, {BACK}, {LID}");
    let vault = tomb.replace("(2, 10)", "(2, 20)").replace("(54, 14)", "(54, 24)");
    let hanging = "blocks: [(of: Stone, at: (60, 19), size: (5, 4))], \
                   ropes: [(from: (62.5, 36), to: (62.5, 21))],";
    let levels = [
        covered(&tomb, "special: (Bomb, Bomb),"),
        covered(&tomb, "").replace("4))])", "4)), (at: (60, 16), explosive: true)])"),
        covered(&vault, hanging),
        covered(&format!("{FRONT}, {BACK}"), ""),
        covered(&format!("{BACK}, {LID}"), ""),
        covered("Rock(at: (40, 4), size: (3, 42))", "special: (Homing, Homing),"),
    ];
    for level in levels {
        let (passed, printed) = check(&level, &["--solve"]);
        assert!(passed && printed.contains("until won"), "{level}\n{printed}");
    }
}

#[test]
fn a_title_may_be_in_any_script_but_carries_no_control_codes() {
    let mut player = Player::opening(&example().replace("First Fort", "Żółć \\u{1b}[2J"));
    player.run("wait 30\nexpect Żółć [2J");
}

#[test]
fn a_level_from_a_file_has_no_number_and_starts_again_when_won() {
    let mut player = Player::opening(&example()).ready();
    player.ticks_until(|player| player.run("press l\nwait 9").get("screen") == "won");
    player.run("wait 1s\nreject New best\nuntil intro\nassert level null\nassert kills 0");
}
