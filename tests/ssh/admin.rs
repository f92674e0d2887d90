//! `glyphcade admin`, while the server runs and while it doesn't.

use std::fs;

use rustix::process::Signal;
use walkdir::WalkDir;

use crate::rig::{Client, Keyboard, PATIENCE, Server, eventually, new_key};

pub fn key_of(server: &Server, name: &str) -> String {
    let find =
        || Some(server.admin(&format!("players {name}")).unwrap().lines().nth(1)?[..64].to_owned());
    eventually(PATIENCE, find).unwrap()
}

pub fn is_on_disk(server: &Server, text: &str) -> bool {
    WalkDir::new(server.dir()).into_iter().flatten().any(|file| {
        let bytes = fs::read(file.path()).unwrap_or_default();
        bytes.windows(text.len()).any(|part| part == text.as_bytes())
    })
}

#[test]
fn a_ban_ends_a_game_and_holds_until_it_is_lifted() {
    let (mut server, key) = (Server::start(""), new_key());
    let eve = Client::member(&server, "eve", &key, "");
    eve.toggle_bell().pairs("Terminal bell", "on");
    let id = key_of(&server, "EVE");
    server.admin(&format!("ban {}", &id[..8])).unwrap();
    assert_eq!(eve.exit_status(), 1);
    eve.shows("has banned your key");
    server.stop(Signal::TERM);
    server.restart();
    Client::member(&server, "ada", &key, "doctor").shows("has banned your key");
    assert!(server.admin("players").unwrap().contains("banned"));
    server.admin(&format!("unban {id}")).unwrap();
    let is_in = || {
        let eve = Client::member(&server, "eve", &key, "");
        let text = eve
            .awaits("an answer", PATIENCE, |it| it.contains("banned") || it.contains("Settings"));
        text.contains("Settings").then_some(eve)
    };
    eventually(PATIENCE, is_in).unwrap().has_bell("on");
}

#[test]
fn a_forgotten_player_leaves_no_trace_whether_or_not_the_server_runs() {
    let (mut server, key) = (Server::start(""), new_key());
    let ada = Client::member(&server, "ada", &key, "defuse");
    ada.start_career("Lovelace");
    Client::member(&server, "bob", &new_key(), "defuse").start_career("Babbage").quit();
    let [hers, his] = ["ada", "bob"].map(|name| key_of(&server, name));
    let cat = Client::guest(&server, "defuse");
    cat.click("Wall of Fame").shows("Lovelace");
    server.admin(&format!("forget {hers}")).unwrap();
    ada.shows("deleting your saves");
    cat.loses("Lovelace");
    assert_eq!(
        ["Lovelace", &hers, "Babbage"].map(|it| is_on_disk(&server, it)),
        [false, false, true]
    );

    assert!(server.stop(Signal::TERM).success());
    let forget = |key| Server::command(&server.home, &format!("--forget {key}")).output().unwrap();
    assert_eq!(["..", &his, &his].map(|key| forget(key).status.success()), [false, true, false]);
    assert!(!is_on_disk(&server, "Babbage") && server.player_dirs().is_empty());
    server.restart();
    Client::member(&server, "ada", &key, "").shows("Settings");
}

#[test]
fn a_row_is_removed_and_a_backup_from_before_restores_everything() {
    let (mut server, key) = (Server::start(""), new_key());
    Client::member(&server, "ada", &key, "defuse").start_career("Lovelace").quit();
    let cat = Client::guest(&server, "defuse");
    cat.click("Wall of Fame").shows("Lovelace");
    let backup = server.home.path().join("backup");
    let back_up = || server.admin(&format!("backup {}", backup.display()));
    assert!(back_up().is_ok() && back_up().unwrap_err().contains("exists"));

    let first_word =
        |text: String| text.lines().nth(1).unwrap().split(' ').next().unwrap().to_owned();
    let board = first_word(server.admin("boards").unwrap());
    assert!(server.admin(&format!("boards {board}s")).unwrap_err().contains("did you mean"));
    let row = first_word(server.admin(&format!("boards {board}")).unwrap());
    let remove = || server.admin(&format!("remove {row}"));
    assert!(remove().is_ok() && remove().unwrap_err().contains("there is no row"));
    cat.loses("Lovelace");

    let host_keys = |server: &Server| server.welcome.split_once("SHA256:").unwrap().1.to_owned();
    let before = host_keys(&server);
    server.stop(Signal::TERM);
    fs::remove_dir_all(server.dir()).unwrap();
    assert!(server.admin("players").unwrap_err().contains("--data-dir"));
    fs::rename(backup.join("server"), server.dir()).unwrap();
    server.restart();
    assert_eq!((host_keys(&server), server.player_dirs().len()), (before, 1));
    Client::member(&server, "ada", &key, "defuse").click("Wall of Fame").shows("Lovelace");
}
