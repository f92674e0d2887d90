//! Files, the player's own levels, and drafts.

use std::fs;

use glyphcade::testing::Setup;

use crate::common::{example_level, glyphcade};
use crate::support::{Desk, run};

const EDIT: &str = "click 30 10; assert unsaved true";

#[test]
fn a_file_keeps_its_encoding_and_its_line_endings() {
    let text = example_level("slimes").replace("First", "Née");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let forms: [Vec<u8>; 5] = [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        text.trim_end().replacen('\n', "\r\n", 3).into(),
    ];
    for original in forms {
        let mut desk = Desk::on(&original);
        desk.run(EDIT);
        assert!(desk.saved_bytes().len() > original.len());
        desk.run("keys u");
        assert_eq!(desk.saved_bytes(), original);
    }
}

#[test]
fn a_file_that_changed_meanwhile_is_never_overwritten_unasked() {
    let (original, theirs) =
        (example_level("slimes"), example_level("slimes").replace("First", "Their"));
    let mut desk = Desk::on(original);
    desk.run(EDIT);
    fs::write(desk.path(), &theirs).unwrap();
    desk.run("keys ctrl-s; expect changed by something else; keys ctrl-s; keys enter; assert unsaved true");
    assert_eq!(fs::read_to_string(desk.path()).unwrap(), theirs);

    desk.run("keys ctrl-s; click \"Overwrite\"; assert unsaved false");
    let mine = fs::read_to_string(desk.path()).unwrap();
    assert!(mine.contains("First Fort") && mine.contains("(at: (28, 4))"), "{mine}");

    fs::write(desk.path(), &theirs).unwrap();
    desk.run("keys ctrl-s; click \"Load it\"; expect Their Fort; assert unsaved false; keys u; expect First Fort");
}

#[test]
fn a_broken_file_opens_says_why_and_is_read_again_when_mended() {
    let good = example_level("slimes");
    let mut desk = Desk::on(good.replace("mood", "modo"));
    desk.run("expect can't be drawn; expect Line 4; assert count(faults) 1; click 30 10; assert unsaved false");
    desk.arcade
        .run(format!("edited \"level.ron\" {} \n wait 1", serde_json::Value::from(good)))
        .unwrap();
    desk.run("reject can't be drawn; assert count(faults) 0; assert unsaved false");
}

#[test]
fn a_draft_outlives_a_kill_and_does_not_overwrite_a_newer_file() {
    let data = tempfile::tempdir().unwrap();
    let setup = || Setup::new().data_dir(data.path());
    let mut desk = Desk::start(setup(), Desk::on(example_level("slimes")).folder);
    desk.run(EDIT);
    // The arcade is dropped with no chance to save.
    let mut desk = Desk::start(setup(), desk.folder);
    desk.run("expect draft is back; assert unsaved true");

    fs::write(desk.path(), example_level("slimes").replace("First", "Their")).unwrap();
    let mut desk = Desk::start(setup(), desk.folder);
    desk.run("keys ctrl-s; click \"Overwrite\"; wait 30");
    Desk::start(setup(), desk.folder).run("reject draft; assert unsaved false");
    run(
        &mut setup().start().unwrap(),
        "keys e; expect First Fort; keys down; expect glyphcade edit",
    );
}

#[test]
fn a_level_from_the_launcher_is_kept_as_a_draft_and_then_among_the_players_own() {
    let data = tempfile::tempdir().unwrap();
    let start = || Setup::new().data_dir(data.path()).start().unwrap();
    let mut arcade = start();
    run(
        &mut arcade,
        "click \"Workshop\"; keys down enter; expect Knock Knock*; click 30 10; click 36 10",
    );
    arcade.quit().unwrap();

    let mut arcade = start();
    run(
        &mut arcade,
        "expect 1 draft; keys e enter; expect draft is back; keys ctrl-s; wait 30; expect Saved",
    );
    let saved = fs::read_to_string(data.path().join("own-levels.ron")).unwrap();
    assert!(saved.contains("(at: (28, 4))") && saved.contains("(at: (34, 4))"), "{saved}");
    run(
        &mut arcade,
        "keys esc down*2 enter; wait 300; expect yours; keys x down enter; reject yours; keys esc",
    );
    run(&mut arcade, "assert screen launcher; reject draft");
}

#[test]
fn a_new_file_with_no_game_starts_as_whatever_is_chosen() {
    let mut desk = Desk::start(Setup::new(), tempfile::tempdir().unwrap());
    desk.run("expect What shall level.ron start as?; keys down enter");
    assert_eq!(desk.saved(), fs::read_to_string("levels/slimes/01.ron").unwrap());
}

#[test]
fn only_the_flag_lets_a_script_write_and_its_recording_plays_without_the_file() {
    let folder = Desk::on(example_level("slimes")).folder;
    let (level, steps) = (
        folder.path().join("level.ron"),
        "click 30 10\npress ctrl-s\nwait 2\nassert unsaved false\n",
    );
    let script = |text: String, flags: &[&str]| {
        fs::write(folder.path().join("a.play"), text).unwrap();
        let output = glyphcade()
            .current_dir(&folder)
            .args(["script", "a.play"])
            .args(flags)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        fs::read_to_string(&level).unwrap()
    };
    assert_eq!(script(format!("edit level.ron\n{steps}"), &[]), example_level("slimes"));
    assert_ne!(
        script(steps.to_owned(), &["--edit", "level.ron", "--record", "b.play"]),
        example_level("slimes")
    );

    fs::write(&level, "other").unwrap();
    let recording = fs::read_to_string(folder.path().join("b.play")).unwrap();
    assert_eq!(script(recording + "expect Saved level.ron\nexpect No faults\n", &[]), "other");
}
