//! Dropped links, and second logins with the same key.

use crate::rig::{Client, Keyboard, Server, new_key};

#[test]
fn a_dropped_game_waits_paused_for_its_key() {
    let (server, key) = (Server::start(""), new_key());
    let first = Client::member(&server, "ada", &key, "royale");
    first.start_solo_match();
    first.cut();
    server.logs("message", "parked");
    let other = Client::member(&server, "ada", &new_key(), "");
    assert!(!other.shows("Settings").contains("Paused"));
    let second = Client::member(&server, "ada", &key, "");
    second.shows("Paused");
    second.play("press esc").loses("Paused");
    second.shows("♥");
}

#[test]
fn a_second_login_takes_over_from_a_live_one_even_on_a_full_server() {
    let (server, key) = (Server::start("--max-players 1"), new_key());
    let first = Client::member(&server, "ada", &key, "royale");
    first.start_solo_match();
    let second = Client::member(&server, "ada", &key, "royale");
    second.shows("Paused");
    assert_eq!(first.exit_status(), 0);
    first.shows("moved to another login");
}

#[test]
fn asking_for_another_game_saves_the_kept_one() {
    let (server, key) = (Server::start(""), new_key());
    let first = Client::member(&server, "ada", &key, "royale");
    first.start_solo_match();
    Client::member(&server, "ada", &key, "slimes").shows("Knock Knock");
    Client::member(&server, "ada", &key, "royale").pairs("Resume", ":");
}

#[test]
fn past_the_time_or_the_count_a_player_resumes_from_the_save() {
    for (flags, field, value) in
        [("--park-time 0.2", "message", "unparked"), ("--max-parked 0", "limit", "parked")]
    {
        let (server, key) = (Server::start(flags), new_key());
        let first = Client::member(&server, "ada", &key, "royale");
        first.start_solo_match();
        first.cut();
        server.logs(field, value);
        let second = Client::member(&server, "ada", &key, "royale");
        second.pairs("Resume", ":");
        second.click("Resume").shows("♥");
    }
}
