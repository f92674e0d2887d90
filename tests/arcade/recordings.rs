//! A recording holds all that its run started from, and tells when a rerun parts from it.

use std::path::Path;

use glyphcade::testing::Setup;

use crate::support::{assert_fails, files, path, read, succeed};

/// Changes a setting, so that the run depends on the saves, and fires a shot.
const RUN: &str = "press o \n press left \n press esc \n press enter \n wait 10 \n press enter \n until aiming \n \
                   down up \n wait 7 \n up up \n resize 100x30 \n press enter \n wait 3s";

fn record(folder: &Path) -> (String, String) {
    let (data, file) = (folder.join("data"), folder.join("run.play"));
    Setup::new().data_dir(&data).play_file("levels/slimes/01.play").unwrap().quit().unwrap();
    let args = ["script", "-", "--seed", "9", "--data-dir", path(&data), "--record", path(&file)];
    (succeed(&args, format!("{RUN} \n screen")), read(&file))
}

#[test]
fn a_recording_plays_again_without_touching_the_saves() {
    let folder = tempfile::tempdir().unwrap();
    let (screen, recording) = record(folder.path());
    assert!(
        screen.contains("LEVEL 2")
            && recording.contains("\nsave slimes ")
            && recording.contains("\nchecksum ")
    );

    let data = folder.path().join("data");
    let saves = || files(&data, "ron").iter().map(read).collect::<Vec<_>>();
    let before = saves();
    let rerun = succeed(
        &["script", "-", "--data-dir", path(&data)],
        recording.replace("\nquit", "\nscreen\nquit"),
    );
    assert_eq!((rerun, saves()), (screen, before));
}

#[test]
fn a_rerun_that_differs_names_the_first_tick() {
    let folder = tempfile::tempdir().unwrap();
    let (_, recording) = record(folder.path());
    let late_start =
        recording.replacen("wait 9\nkey press enter\nwait 1\n", "wait 10\nkey press enter\n", 1);
    assert_ne!(late_start, recording);
    assert_fails(&["script", "-"], late_start, 1, "first differs from its recording at tick 11");
}

#[test]
fn another_seed_differs_from_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let (_, recording) = record(folder.path());
    assert_fails(&["script", "-", "--seed", "8"], recording, 1, "recording at tick 0");
}
