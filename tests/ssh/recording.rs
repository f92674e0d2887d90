//! `serve --record`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use tempfile::TempDir;

use crate::rig::{Client, Keyboard, Server, glyphcade, new_key};
use crate::together::sees_time_pass;

pub fn recordings(dir: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(dir).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| !path.ends_with("old.play")).collect()
}

pub fn plays_again(recording: &Path) -> Result<(), String> {
    let output = glyphcade().arg("script").arg(recording).output().unwrap();
    output.status.success().then_some(()).ok_or(String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn a_run_with_a_room_a_shared_match_a_board_update_and_a_second_login_plays_again() {
    let (home, key) = (TempDir::new().unwrap(), new_key());
    let dir = home.path().join("runs");
    let mut server = Server::start(&format!("--record {}", dir.display()));
    let ada = Client::member(&server, "ada", &key, "");
    ada.shows("This server records your play");
    ada.play(&format!("press s{}", "; press right".repeat(8))).shows("Active operators");
    Client::member(&server, "cat", &new_key(), "defuse").start_career("Lovelace").quit();
    ada.shows("Lovelace");
    ada.play("press esc").loses("Lovelace");
    ada.click("Last One Standing").click("Play together").click("New room");
    let bob = Client::guest(&server, "royale");
    bob.click("Play together").click("Join ada");
    ada.shows("People 2/8");
    ada.click("Start the match").shows("♥");
    bob.play("down a");
    ada.play("down d; press space; wait 30; up d; mouse down 60 9; wait 20; mouse up 60 9");
    ada.cut();
    sees_time_pass(&Client::member(&server, "ada", &key, ""), 2);
    assert!(server.stop(Signal::TERM).success());

    let runs = recordings(&dir);
    assert_eq!(runs.len(), 3);
    for run in &runs {
        assert_eq!(plays_again(run), Ok(()));
        assert_eq!(fs::metadata(run).unwrap().permissions().mode() & 0o777, 0o600);
    }
    let mut texts = runs.iter().map(|run| fs::read_to_string(run).unwrap());
    let adas = texts.find(|text| text.matches("\nkeyboard").count() == 2).unwrap();
    for step in ["\nsaved boards", "\nmessage ", "\nchecksum "] {
        assert!(adas.contains(step), "{step}");
    }
    let deaf: Vec<_> = adas.lines().filter(|line| !line.starts_with("message ")).collect();
    fs::write(&runs[0], deaf.join("\n")).unwrap();
    assert!(plays_again(&runs[0]).is_err());
}

#[test]
fn when_the_folder_is_full_play_goes_on_and_what_was_recorded_plays_again() {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("old.play"), vec![b'#'; (1 << 20) - 1500]).unwrap();
    let mut server =
        Server::start(&format!("--record {} --max-recorded-mib 1", dir.path().display()));
    let ada = Client::guest(&server, "royale");
    ada.start_solo_match().play(&"press a; wait 2;".repeat(150));
    server.logs("limit", "recorded_mib");
    Client::guest(&server, "").shows("Settings");
    ada.quit();
    assert!(server.stop(Signal::TERM).success());
    let [run] = &recordings(dir.path())[..] else { panic!("expected one recording") };
    assert!(fs::metadata(run).unwrap().len() <= 1500);
    assert_eq!(plays_again(run), Ok(()));
}
