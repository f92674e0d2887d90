//! In each format, a level is built from nothing, played, won and saved.

use crate::common::check;
use crate::support::Desk;

/// `is_won` is a step that holds once the level is. The winning input is the solver's.
fn build_win_and_save(game: &str, building: &str, is_won: &str) -> String {
    let mut desk = Desk::new(game);
    assert!(!desk.path().exists());
    desk.run("assert screen workshop; assert unsaved true");
    desk.run(building);
    desk.run("assert count(faults) 0");
    let (is_solved, script) = check(&desk.saved(), &["--solve", "--seed", "0"]);
    assert!(is_solved, "{script}");
    let steps = script.split_once("keys release\n").unwrap().1;
    let is_input = |line: &&str| !line.starts_with("assert") && !line.contains("warning:");
    let steps: Vec<_> = steps.lines().filter(is_input).collect();

    let cursor = desk.arcade.state()["cursor"].clone();
    desk.arcade.run(format!("press p\n{}\n{is_won}", steps.join("\n"))).unwrap();
    desk.run("expect P Workshop; keys p; assert screen workshop; assert trail > 10");
    assert_eq!(desk.arcade.state()["cursor"], cursor);

    desk.writes(
        "keys d enter backspace*12; type Won; keys enter esc; assert unsaved true",
        ": \"Won\"",
    );
    let text = desk.saved();
    let (passes, report) = check(&text, &[]);
    assert!(passes, "{report}");
    text
}

#[test]
fn a_siege_by_mouse() {
    let building = "click \"Tab Slime\"; click \"Post\"; click 58 10; click 70 10
        piece Plank; drag 56 12 72 12; piece Slime; click 64 8";
    let text = build_win_and_save("slimes", building, "until won");
    assert!(text.contains("(of: Wood, at: (56, 12), size: (17, 2))"), "{text}");
    assert!(text.contains("(at: (62, 14))"), "{text}");
}

#[test]
fn a_camp_by_keys() {
    let building = "piece Straw; keys right*10 space; piece Jar; keys space";
    let text = build_win_and_save("david", building, "until end_level");
    assert!(
        text.contains("of: Straw, at: (48, 7)") && text.contains("kind: Jar, at: (49, 11)"),
        "{text}"
    );
}

#[test]
fn an_arena_by_keys() {
    let building = "piece Platform; keys l enter right*4 enter; piece Armor; keys b up left space";
    let text = build_win_and_save("royale", building, "until won");
    assert!(text.contains("\"      =====   ") && text.contains("\"         A  "), "{text}");
}

#[test]
fn a_region_by_mouse() {
    let building =
        "click \"O Box\"; drag 45 16 54 16; click \"Tab Ground\"; click \"Coin\"; drag 45 12 54 12";
    let text = build_win_and_save("semoga", building, "until text is behind you");
    assert!(text.contains("..@........###....s") && text.contains("$$$"), "{text}");
}
