//! Flags, errors and exit statuses.

use crate::support::{assert_fails, succeed};

#[test]
fn help_version_and_completions_print() {
    assert!(succeed(&["--help"], "").contains("Examples:"));
    assert_eq!(
        succeed(&["--version"], "").trim(),
        concat!("glyphcade ", env!("CARGO_PKG_VERSION"))
    );
    assert!(succeed(&["completions", "bash"], "").contains("slimes"));
}

#[test]
fn bad_usage_is_status_2_and_names_the_cause() {
    assert_fails(&["play", "pong"], "", 2, "slimes");
    assert_fails(&["script", "-", "--size", "80"], "", 2, "such as 80x24");
    assert_fails(
        &["script", "-", "--game", "slimes", "--level", "34"],
        "",
        2,
        "its levels are 1 to 33",
    );
    assert_fails(&["script", "-", "--game", "slimes", "-o", "speed=2"], "", 2, "no option `speed`");
    assert_fails(&["script", "-", "--level", "1"], "", 2, "needs a game");
}

#[test]
fn a_missing_file_is_status_1() {
    assert_fails(&["script", "nowhere.play"], "", 1, "nowhere.play: can't be read");
    assert_fails(&["replay", "nowhere.play"], "", 1, "nowhere.play: can't be read");
    assert_fails(&["check", "nowhere.ron"], "", 1, "nowhere.ron: can't be read");
    assert_fails(
        &["play", "slimes", "--level", "nowhere.ron"],
        "",
        1,
        "nowhere.ron: can't be read",
    );
    assert_fails(&["script", "-", "--saves", "nowhere"], "", 1, "nowhere: there is no such folder");
}

#[test]
fn flags_win_over_a_scripts_header() {
    let screen =
        succeed(&["script", "-", "--size", "100x30", "--graphics", "ascii"], "size 80x24\nscreen");
    assert_eq!(screen.lines().map(str::len).collect::<Vec<_>>(), [100; 30]);
}

#[test]
fn a_games_name_is_short_for_play() {
    assert_fails(&["--mute", "Slimes", "--level", "99"], "", 2, "Slime Siege has no level 99");
    assert_fails(&["--data-dir", "slimes", "royale", "-o", "hat=1"], "", 2, "no option `hat`");
    assert_fails(&["daily", "2026-13-01"], "", 2, "YYYY-MM-DD");
}

#[test]
fn every_subcommand_has_a_man_page_and_an_example() {
    let folder = tempfile::tempdir().unwrap();
    succeed(&["man", "--dir", crate::support::path(folder.path())], "");
    let pages = crate::support::files(folder.path(), "1");
    assert!(pages.len() > 10);
    for page in pages {
        assert!(crate::support::read(&page).contains("Example"), "{}", page.display());
    }
}
