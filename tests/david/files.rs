//! Level files, as their makers meet them: `--level FILE` and `check`.

use crate::common::{check, example_level};
use crate::player::{Player, david, loaded, range};

#[test]
fn the_example_in_the_reference_is_sound_and_can_be_solved() {
    let (is_sound, script) = check(&example_level("david"), &["--solve"]);
    assert!(is_sound, "{script}");
    assert_eq!(david().play(&script).unwrap().state()["screen"], "end_level");
}

#[test]
fn each_mistake_gets_its_line_and_what_to_do() {
    let scout = "(kind: Scout, at: (60, 7))";
    let tomb = "7)]), Rock(at: (52, 7), size: (3, 12)), Rock(at: (70, 7), size: (3, 12)), \
                Rock(at: (52, 19), size: (21, 3))]";
    let mistakes = [
        ("rocks:", "rokcs:", 4, "did you mean `rocks`"),
        ("Scout", "Scuot", 6, "did you mean `Scout`"),
        ("[Smooth]", "[]", 4, "1 to 6 rocks"),
        ("10000", "500", 3, "three rising scores"),
        (scout, "", 6, "there is no enemy"),
        ("(60, 7)", "(NaN, 7)", 6, "impossible"),
        ("(60, 7)", "(60, 3)", 6, "overlaps"),
        ("(60, 7)", "(60, 20)", 6, "falls"),
        ("(60, 7)", "(60, 7), patrol: inf", 6, "impossible"),
        (scout, "(kind: Goliath, at: (40, 7)), (kind: Goliath, at: (60, 7))", 6, "one Goliath"),
        ("7)])]", tomb, 6, "no throw can reach"),
        (" par", " david: (13, 20), par", 3, "must stand on the ground"),
        (" par", " feats: [(name: \"A\", count: Rocks)], par", 3, "`least` or `most`"),
        (" par", " feats: [(name: \"\", count: Rocks, most: 1)], par", 3, "one line of plain text"),
        (" par", " feats: [(name: \"A\", count: Rokcs, most: 1)], par", 3, "did you mean `Rocks`"),
        (" par", " tip: (say: \"There\", at: (99, 7)), par", 3, "impossible"),
        (" par", " fixtures: [(kind: Gong, at: (40, 7), size: (0, 4))], par", 3, "impossible"),
        (
            " par",
            " fixtures: [(kind: Gate, at: (40, 7), size: (3, 9), speed: -1)], par",
            3,
            "impossible",
        ),
        (" par", " guide: 0, par", 3, "impossible"),
        (" par", " props: [(kind: Tent, at: (900, 7))], par", 3, "outside the level"),
        (" par", " blocks: [(of: Wood, at: (40, 7), size: (0, 4))], par", 3, "impossible"),
    ];
    for (from, to, line, advice) in mistakes {
        let (is_sound, report) = check(&range("Smooth").replace(from, to), &[]);
        let is_placed = report.contains(&format!("a.ron:{line}:"));
        assert!(!is_sound && is_placed && report.contains(advice), "{to}: {report}");
    }
}

/// The range, with `rocks` to throw, more `ground`, and other `fields`.
fn covered(rocks: &str, ground: &str, fields: &str) -> String {
    range(rocks).replace("7)])],", &format!("7)]), {ground}], {fields}"))
}

const FRONT: &str = "Rock(at: (54, 7), size: (2, 12))";
const BACK: &str = "Rock(at: (69, 7), size: (2, 12))";
const LID: &str = "Rock(at: (54, 19), size: (17, 2))";

#[test]
fn an_enemy_who_is_walled_in_or_behind_cover_is_reported() {
    let tomb = format!("{FRONT}, {BACK}, {LID}");
    let slit = tomb.replace("(54, 7), size: (2, 12)", "(54, 7), size: (2, 11)");
    let vault = "Rock(at: (56, 7), size: (2, 30)), Rock(at: (74, 7), size: (2, 30)), \
                 Rock(at: (56, 37), size: (20, 2))";
    let levels = [
        covered("Smooth", &slit, ""),
        covered("Smooth", &format!("{FRONT}, {LID}"), ""),
        covered("Smooth", "Rock(at: (48, 7), size: (3, 75))", ""),
        covered("Ember", vault, "").replace("Scout", "Goliath"),
    ];
    for level in levels {
        let (is_sound, report) = check(&level, &[]);
        let is_told = report.contains(":6:12: no throw can reach this enemy; open a way");
        assert!(!is_sound && is_told, "{level}\n{report}");
    }
}

#[test]
fn a_covered_enemy_is_not_reported_if_the_level_can_be_won() {
    let (tomb, shelter) = (format!("{FRONT}, {BACK}, {LID}"), format!("{FRONT}, {LID}"));
    let levels = [
        covered("Ember", &tomb, ""),
        covered("Smooth", &tomb, "smashups: [(kind: Oil, at: (50, 7))],"),
        covered("Smooth", &format!("{BACK}, {LID}"), ""),
        covered("Smooth, Smooth", &shelter, "").replace("(60, 7)", "(60, 7), patrol: 30"),
    ];
    for level in levels {
        let (is_sound, report) = check(&level, &["--solve"]);
        assert!(is_sound && report.contains("end_level"), "{level}\n{report}");
    }
}

#[test]
fn a_title_never_reaches_the_screen_as_control_codes() {
    let level = range("Smooth").replace("Range", "Élah\\u{1b}[2J").replace('\n', "\r\n");
    let text = loaded(david().level_text(&format!("\u{feff}{level}"))).frame().text();
    assert!(text.contains("Élah") && !text.contains('\u{1b}'), "{text}");
}

#[test]
fn a_level_file_starts_again_when_it_ends_and_earns_nothing() {
    let mut arcade = loaded(david().level_text(&range("Smooth, Smooth")));
    arcade.hits();
    arcade.does("until loaded\npress n\nuntil start\nassert level null\nassert unlocked 1");
}
