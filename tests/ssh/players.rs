//! Identities, guests, commands, terminals and leaderboards.

use std::thread::sleep;
use std::time::Duration;

use russh::keys::ssh_key::private::RsaKeypair;
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};
use rustix::process::Signal;

use crate::rig::{
    Client, Keyboard, Login, Manner, PATIENCE, Server, Tty, block_on, eventually, new_key,
};

const GUEST: &str = "You are a guest: nothing is kept.";

#[test]
fn saves_belong_to_the_key_and_never_to_the_name() {
    let (server, key) = (Server::start(""), new_key());
    let first = Client::member(&server, "../../ada", &key, "");
    first.toggle_bell().pairs("Terminal bell", "on");
    first.quit();
    Client::member(&server, "grace", &key, "").has_bell("on");
    Client::member(&server, "../../ada", &new_key(), "").has_bell("off");
    for dir in server.player_dirs() {
        let name = dir.file_name().unwrap().to_str().unwrap();
        assert!(name.len() == 64 && name.chars().all(|c| c.is_ascii_hexdigit()), "{name}");
    }
    assert!(!server.home.path().join("ada").exists());
}

#[test]
fn the_common_key_types_are_identities() {
    let server = Server::start("");
    let ecdsa = |curve| PrivateKey::random(&mut rand::rng(), Algorithm::Ecdsa { curve }).unwrap();
    let rsa = RsaKeypair::random(&mut rand::rng(), 2048).unwrap().into();
    let curves = [EcdsaCurve::NistP256, EcdsaCurve::NistP384, EcdsaCurve::NistP521];
    for key in curves.map(ecdsa).into_iter().chain([new_key(), rsa]) {
        let screen = Client::member(&server, "ada", &key, "").shows("Settings");
        assert!(!screen.contains(GUEST), "{}", key.algorithm());
    }
    assert_eq!(server.player_dirs().len(), 5);
}

#[test]
fn a_guest_gets_in_unprompted_and_is_told_that_nothing_is_kept() {
    let server = Server::start("");
    let mut login = Login::connect(&server);
    assert!(!block_on(login.handle.authenticate_none("ada")).unwrap().success());
    let guest = Client::guest(&server, "");
    guest.shows(GUEST);
    guest.toggle_bell().pairs("Terminal bell", "on");
    guest.quit();
    Client::guest(&server, "").has_bell("off");
    Client::guest(&server, "royale").shows(GUEST);
    assert!(server.player_dirs().is_empty());
}

#[test]
fn a_command_names_a_game_or_a_page_and_nothing_else() {
    let server = Server::start("");
    for game in ["slimes", "david", "defuse", "royale", "semoga"] {
        let client = Client::guest(&server, game);
        client.shows(GUEST);
        client.quit();
        server.logs("game", game);
    }
    Client::guest(&server, "doctor").pairs("Sound", "none");
    Client::guest(&server, "daily").shows("Calendar");
    for command in [
        "ls",
        "royale --level 2",
        "royale sound",
        "sound sound",
        "--help",
        "play royale",
        "royale; id",
        "../royale",
    ] {
        let client = Client::guest(&server, command);
        assert_eq!(client.exit_status(), 2, "{command}");
        client.shows("The commands are: slimes");
    }
}

#[test]
fn colour_comes_from_the_players_terminal_and_not_the_servers() {
    let server = Server::start("");
    for (term, variables, depth) in [
        ("xterm-256color", &[][..], "256"),
        ("xterm-kitty", &[], "truecolor"),
        ("xterm", &[("COLORTERM", "truecolor")], "truecolor"),
        ("linux", &[], "16"),
        ("xterm-kitty", &[("NO_COLOR", "1")], "mono"),
    ] {
        let tty = Tty { term: Some(term), variables, ..Tty::USUAL };
        Login::guest(&server).run("doctor", tty).pairs("Colour", &format!("  {depth} "));
    }
}

#[test]
fn graphics_follow_the_name_and_version_of_each_players_own_terminal() {
    let (server, key) = (Server::start(""), new_key());
    let has_octants = |text: &str| text.contains(|c| ('\u{1cd00}'..='\u{1cde5}').contains(&c));
    // The second login takes over the first one's game.
    let _clients = [("kitty(0.40.1)", true), ("kitty(0.39.0)", false)].map(|(name, octants)| {
        let tty = Tty { manner: Manner::Named(name), ..Tty::USUAL };
        let client = Login::attempt(&server, "ada", Some(&key)).unwrap().run("", tty);
        client.awaits(name, PATIENCE, |text| {
            text.contains("Settings") && has_octants(text) == octants
        });
        client
    });
}

#[test]
fn the_mouse_key_releases_and_resizes_arrive() {
    let server = Server::start("");
    let client = Client::guest(&server, "doctor");
    client.shows("80x24");
    client.play("press x").shows("presses and releases");
    client.play("mouse down 10 5").shows("left button down");
    client.resize((120, 40));
    client.shows("120x40");
}

#[test]
fn the_settings_offer_the_bell_for_sound_and_it_rings() {
    let server = Server::start("");
    let (ada, bob) = (Client::guest(&server, ""), Client::guest(&server, "royale"));
    ada.toggle_bell().shows("For sound: ssh -qt -p");
    ada.play("press esc").click("Last One Standing").click("Play together").click("New room");
    ada.shows("People 1/8");
    assert_eq!(ada.terminal().count("\x07"), 0);
    bob.click("Play together").click("Join guest");
    ada.shows("People 2/8");
    eventually(PATIENCE, || (ada.terminal().count("\x07") == 1).then_some(())).unwrap();
}

#[test]
fn the_launcher_freezes_after_half_a_minute_and_wakes_on_a_key() {
    let server = Server::start("");
    let client = Login::guest(&server).run("", Tty { manner: Manner::Silent, ..Tty::USUAL });
    let received_in = |seconds| {
        let before = client.terminal().log.len();
        sleep(Duration::from_secs(seconds));
        client.terminal().log.len() - before
    };
    client.shows("Settings");
    assert!(received_in(28) > 0);
    let freezes = eventually(PATIENCE, || (received_in(3) == 0).then_some(()));
    assert!(freezes.is_some());
    client.play("press x");
    assert!(received_in(3) > 0);
}

#[test]
fn a_score_shows_on_everyones_board_under_a_plain_name_and_is_kept() {
    let mut server = Server::start("--seed 0");
    let watcher = Client::guest(&server, "");
    watcher.shows("Scores");
    watcher.play("press s").shows("No scores yet");
    let name = "a\x1b[2J\u{202e}da-with-a-very-long-name";
    let ada = Client::member(&server, name, &new_key(), "slimes");
    ada.shows("Knock Knock");
    ada.play("press enter").shows("AMMO");
    // The extra time lets each shot come to rest, however slow the machine.
    let shots =
        include_str!("../../levels/slimes/01.play").replace("mouse down", "wait 120; mouse down");
    ada.play(&shots);
    watcher.shows("a[2Jda-with-a-ve ");
    assert!(server.stop(Signal::TERM).success());
    server.restart();
    let later = Client::guest(&server, "");
    later.shows("Scores");
    later.play("press s").shows("a[2Jda-with-a-ve ");
}

#[test]
fn there_is_one_wall_of_fame() {
    let server = Server::start("");
    let ada = Client::member(&server, "ada", &new_key(), "defuse");
    ada.start_career("Lovelace");
    let bob = Client::member(&server, "bob", &new_key(), "defuse");
    bob.click("Wall of Fame").shows("Lovelace");
    Client::member(&server, "eve", &new_key(), "defuse").start_career("Lovelace");
    ada.quit();
    let watcher = Client::guest(&server, "defuse");
    watcher.click("Wall of Fame").shows("Lovelace #2");
}

#[test]
fn two_people_with_one_name_are_told_apart_in_different_rooms_too() {
    let server = Server::start("");
    let hosts = ["ada", "\u{430}da\u{200d}", "ada (you)"].map(|name| {
        let host = Client::member(&server, name, &new_key(), "royale");
        host.click("Play together").click("New room").shows("People 1/8");
        host
    });
    let guest = Client::guest(&server, "royale");
    guest.click("Play together").shows(" #2 ");
    guest.shows("ada you");
    drop(hosts);
}
