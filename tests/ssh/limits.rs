//! Each limit, and how it refuses.

use std::io::Read;
use std::net::TcpStream;

use crate::rig::{
    Client, Keyboard, Login, Manner, PATIENCE, Server, Tty, block_on, eventually, new_key,
};

/// All that the server says to a socket that says nothing, up to its closing.
fn heard_on(mut socket: TcpStream) -> String {
    let mut heard = Vec::new();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.read_to_end(&mut heard).unwrap();
    String::from_utf8_lossy(&heard).into_owned()
}

#[test]
fn players() {
    let server = Server::start("--max-players 1");
    let first = Client::guest(&server, "");
    first.shows("Settings");
    for command in ["", "doctor"] {
        let second = Client::guest(&server, command);
        assert_eq!(second.exit_status(), 1);
        second.shows("The arcade is full");
    }
    first.quit();
    Client::guest(&server, "").shows("Settings");
}

#[test]
fn connections_though_loopback_is_exempt_from_the_limit_for_an_address() {
    let server = Server::start("--max-connections 3 --max-per-address 1");
    let _logins = [(); 3].map(|()| Login::guest(&server));
    let heard = heard_on(TcpStream::connect(server.address).unwrap());
    assert!(heard.contains("The arcade has too many connections"), "{heard}");
}

#[test]
fn channels() {
    let server = Server::start("--max-channels 1");
    let client = Client::guest(&server, "");
    let refusal = block_on(client.login.handle.channel_open_session()).unwrap_err();
    assert!(format!("{refusal:?}").contains("ResourceShortage"), "{refusal:?}");
    client.shows("Settings");
}

#[test]
fn handshake_time() {
    let server = Server::start("--handshake-time 3");
    let (player, silent) =
        (Client::guest(&server, ""), TcpStream::connect(server.address).unwrap());
    let loiterers = [Login::connect(&server), Login::guest(&server)];
    assert!(heard_on(silent).starts_with("SSH-2.0-glyphcade"));
    for login in loiterers {
        eventually(PATIENCE, || login.handle.is_closed().then_some(())).unwrap();
    }
    server.logs("limit", "handshake_time");
    player.has_bell("off");
}

#[test]
fn idle_time_which_neither_frames_nor_the_terminals_answers_reset() {
    // Under this seed a player who only aims outlives the test, and so has a match to resume.
    let (server, key) = (Server::start("--idle-time 4 --seed 3"), new_key());
    let client = Client::member(&server, "ada", &key, "royale");
    client.start_solo_match().play(&"press up; wait 30;".repeat(10));
    assert_eq!(client.exit_status(), 1);
    client.shows("idle for too long");
    Client::member(&server, "ada", &key, "royale").pairs("Resume", ":");
}

#[test]
fn input_rate() {
    let server = Server::start("--max-input-rate 2048");
    let client = Client::guest(&server, "doctor");
    client.send(&format!("\x1b[200~{}\x1b[201~", "x".repeat(3000)));
    client.shows("paste of");
    client.send(&"x".repeat(20_000));
    assert_eq!(client.exit_status(), 1);
    client.shows("faster than this server allows");
}

#[test]
fn window_size() {
    let server = Server::start("--max-window 100x30");
    let client = Login::guest(&server).run("", Tty { size: (140, 40), ..Tty::USUAL });
    let screen = client.shows("This server draws at most 100x30");
    assert!(screen.lines().nth(29).unwrap().contains("Quit"));
    for size in [(1, 1), (20, 5), (0, 7), (500, 200), (80, 24)] {
        client.resize(size);
    }
    client.awaits("the keys on the last row", PATIENCE, |screen| {
        screen.lines().nth(23).is_some_and(|row| row.contains("Quit"))
    });
}

#[test]
fn a_flood_of_keys_is_cut_short_and_its_sender_can_still_quit() {
    let server = Server::start("");
    let client = Client::member(&server, "eve", &new_key(), "royale");
    client.start_solo_match().send(&"k".repeat(4000));
    client.shows("too much input");
    client.quit();
}

#[test]
fn a_client_that_stops_reading_gets_few_frames_and_is_dropped() {
    for manner in [Manner::Plain, Manner::Silent] {
        let server = Server::start("--stall-time 5");
        let tty = Tty { manner, size: (160, 48), ..Tty::USUAL };
        let stalled = Login::guest(&server).run("", tty);
        stalled.shows("Settings");
        stalled.set_reading(false);
        Client::guest(&server, "").has_bell("off");
        let left = server.logs("reason", "stalled");
        let (frames, seconds) =
            (left["frames"].as_f64().unwrap(), left["seconds"].as_f64().unwrap());
        assert!(frames < (seconds - 4.0) * 30.0, "drawing went on: {left}");
        stalled.set_reading(true);
        eventually(PATIENCE, || stalled.login.handle.is_closed().then_some(())).unwrap();
    }
}
