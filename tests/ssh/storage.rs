//! Whose saves a server keeps, and what it does when it can't.

use std::fs;
use std::path::Path;

use russh::keys::PrivateKey;
use rustix::process::Signal;

use crate::rig::{Client, Keyboard, Server, new_key};

const GUEST: &str = "You are a guest";

fn stores_a_setting(server: &Server, key: &PrivateKey) {
    let client = Client::member(server, "eve", key, "");
    client.toggle_bell().pairs("Terminal bell", "on");
    client.quit();
}

/// No file can be written in place of a folder, even by root.
fn block_saving(dir: &Path, document: &str) -> impl FnOnce() + use<> {
    let draft = dir.join(format!("{document}.ron.tmp"));
    fs::create_dir(&draft).unwrap();
    move || fs::remove_dir(draft).unwrap()
}

#[test]
fn one_address_stores_only_so_many_new_keys_and_those_that_save_nothing_are_free() {
    let (server, first) = (Server::start("--max-new-keys-per-address 2"), new_key());
    for _ in 0..3 {
        let passer_by = Client::member(&server, "eve", &new_key(), "");
        assert!(!passer_by.shows("Settings").contains(GUEST));
        passer_by.quit();
    }
    stores_a_setting(&server, &first);
    stores_a_setting(&server, &new_key());
    Client::member(&server, "eve", &new_key(), "").shows("too many new keys");
    Client::member(&server, "eve", &first, "").has_bell("on");
    assert_eq!(server.player_dirs().len(), 2);
}

#[test]
fn an_address_may_store_more_keys_in_time() {
    let server = Server::start("--max-new-keys-per-address 1 --new-key-time 0.001");
    stores_a_setting(&server, &new_key());
    stores_a_setting(&server, &new_key());
    assert_eq!(server.player_dirs().len(), 2);
}

#[test]
fn one_address_parks_only_so_many_games_and_the_rest_are_saved() {
    let (server, keys) = (Server::start("--max-parked-per-address 1"), [new_key(), new_key()]);
    for (key, field, value) in
        [(&keys[0], "message", "parked"), (&keys[1], "limit", "parked_per_address")]
    {
        let client = Client::member(&server, "eve", key, "royale");
        client.start_solo_match();
        client.cut();
        server.logs(field, value);
    }
    Client::member(&server, "eve", &keys[1], "royale").pairs("Resume", ":");
    Client::member(&server, "eve", &keys[0], "royale").shows("Paused");
}

#[test]
fn a_full_server_reclaims_what_holds_next_to_nothing_and_never_progress() {
    let (mut server, ada) = (Server::start("--max-stored-players 2"), new_key());
    let client = Client::member(&server, "ada", &ada, "royale");
    client.start_solo_match().play("press k").shows("Match saved");
    client.quit();
    let dabbler = Client::member(&server, "eve", &new_key(), "royale");
    dabbler.start_solo_match().quit();
    stores_a_setting(&server, &new_key());
    assert!(server.stop(Signal::TERM).success());
    server.restart();

    let bob = Client::member(&server, "bob", &new_key(), "defuse");
    bob.start_career("Babbage");
    Client::member(&server, "cat", &new_key(), "").shows("can store no more players");
    bob.quit();
    Client::member(&server, "cat", &new_key(), "").shows("can store no more players");
    Client::member(&server, "ada", &ada, "royale").click("Continue").shows("♥");
    assert_eq!(server.player_dirs().len(), 2);
}

#[test]
fn no_sample_save_of_a_game_and_no_doubtful_file_is_reclaimed() {
    let mut server = Server::start("--max-stored-players 1");
    server.stop(Signal::TERM);
    let sample = |name| (name, fs::read_to_string(format!("tests/saves/v1/{name}")).unwrap());
    let samples =
        ["slimes.ron", "david.ron", "defuse.ron", "royale.ron", "royale-match.ron", "semoga.ron"];
    let doubtful = ["semoga.ron", "semoga.ron.damaged-1"].map(|name| (name, "(".to_owned()));
    for (index, (name, text)) in samples.map(sample).into_iter().chain(doubtful).enumerate() {
        let dir = server.dir().join(format!("players/{index:064}"));
        fs::create_dir(&dir).unwrap();
        fs::write(dir.join(name), text).unwrap();
    }
    server.restart();
    Client::member(&server, "bob", &new_key(), "").shows("can store no more players");
    assert_eq!(server.player_dirs().len(), 8);
}

#[test]
fn a_player_whose_saves_fail_is_told_and_the_server_tries_again_and_exits_1_if_in_vain() {
    for recovers in [true, false] {
        let mut server = Server::start("");
        let ada = Client::member(&server, "ada", &new_key(), "");
        ada.shows("Settings");
        let dir = server.player_dirs().remove(0);
        let unblock = block_saving(&dir, "settings");
        ada.toggle_bell().shows("Can't save");
        ada.send("\x03");
        assert_eq!(ada.exit_status(), 1);
        assert!(!ada.shows("couldn't save settings.ron (").contains("players"));
        recovers.then(unblock);
        assert_eq!(server.stop(Signal::TERM).code(), Some(i32::from(!recovers)));
        assert_eq!(dir.join("settings.ron").exists(), recovers);
        let last_line = server.log().lines().last().unwrap().to_owned();
        assert_eq!(last_line.contains("couldn't save settings.ron"), !recovers, "{last_line}");
    }
}
