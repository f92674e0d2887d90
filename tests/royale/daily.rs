//! The day's match, and achievements.

use super::*;
use crate::common::winning_script;

const TODAY: &str = "today 2027-01-04\ndaily 2027-01-04\nwait 1";

#[test]
fn a_ranked_try_that_is_left_goes_on_from_there_and_the_next_is_practice() {
    let dir = tempfile::tempdir().unwrap();
    let open = || royale().data_dir(dir.path()).play(TODAY).unwrap();
    let mut arcade = open();
    arcade
        .run("expect Ranked\npress enter\ndown d\nwait 12s\nreject Save\npress esc\nwait 1\nreject Restart")
        .unwrap();
    let place = player(&mut arcade)["pos"].take();
    arcade.quit().unwrap();

    let mut arcade = open();
    arcade.run("expect your try goes on").unwrap();
    assert_eq!(player(&mut arcade)["pos"], place);
    arcade.run("press enter\nwait 1").unwrap();
    play_out(&mut arcade);
    arcade.run("expect Ranked daily\npress enter\nwait 2\nexpect Calendar").unwrap();
    arcade.quit().unwrap();
    open().run("expect Practice").unwrap();
}

#[test]
fn a_win_earns_a_look_and_the_cheat_earns_nothing() {
    let earned = |setup: Setup, script: &str| {
        let dir = tempfile::tempdir().unwrap();
        setup.data_dir(dir.path()).play(script).unwrap().quit().unwrap();
        std::fs::read_to_string(dir.path().join("achievements.ron")).unwrap_or_default()
    };
    assert!(earned(Setup::new(), &winning_script("royale", 1)).contains("first_win"));
    assert_eq!(earned(walkover(), "press e\nuntil won"), "");
}
